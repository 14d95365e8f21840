# În paralel.

my-game = Jocul meu
side-title = ## { $name } · în paralel
side-intro = Fiecare joacă în privat aceleași zaruri sau cărți, când are timp.
side-goal-high = Câștigă scorul cel mai mare.
side-goal-low = Câștigă scorul cel mai mic.
side-goal-race = Câștigă-ți jocul în cât mai puține runde.
side-finished = ✅ { $who } a terminat
side-stopped = 🏳️ { $who } nu a terminat
side-playing = ⏳ { $who }
side-expects = { $missing ->
    [one] *Mai așteptăm o persoană.*
    [few] *Mai așteptăm { $missing } persoane.*
   *[other] *Mai așteptăm { $missing } de persoane.*
}
side-deadline = Rezultatele apar când termină toată lumea sau { $time }.
side-nobody = Nimeni nu a terminat la timp.
side-alt = Scorul fiecăruia, rundă cu rundă.
side-replays = Revezi jocul cuiva
side-scoreboard = Tabela
pic-side-round = Runda
pic-side-ahead = Conduce

side-score = scor { $score }
side-rounds = { $rounds ->
    [one] o rundă
    [few] { $rounds } runde
   *[other] { $rounds } de runde
}
side-won = victorie în { $rounds }
side-lost = înfrângere după { $rounds }
side-lost-with = înfrângere după { $rounds }, cu scorul { $score }
side-unfinished = joc neterminat

side-own-deadline = -# În paralel · termenul expiră { $time }
side-own-result = **Rezultatul tău: { $result }.** Tabela le compară când termină toată lumea.
side-own-place = **Rezultatul tău: { $result }.** Ești pe locul { $place } din { $entrants }.

alert-side = Jocul tău de { $game } te așteaptă
alert-side-over = Au venit rezultatele la { $game }

no-no-equal-luck = Jocul acesta nu se poate juca cu același noroc pentru toți.
no-side-alone = În paralel joacă cel puțin două persoane. Așteaptă să mai intre cineva.
no-side-closed = Jocul acesta s-a închis. După rezultate, **Revanșă** începe altul.
no-side-not-in = Încă nu ai un joc aici. Apasă **Intră** ca să primești unul.
no-gave-up = Ai abandonat jocul acesta, iar fiecare are o singură încercare.
