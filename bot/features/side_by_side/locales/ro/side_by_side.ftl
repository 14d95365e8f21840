# În paralel.

side-title = ## { $name } · în paralel
side-intro = Fiecare joacă în privat aceleași zaruri sau cărți, când are timp.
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


side-own-deadline = -# În paralel · termenul expiră { $time }
side-own-result = **Rezultatul tău: { $result }.** Tabela le compară când termină toată lumea.
side-own-place = **Rezultatul tău: { $result }.** Ești pe locul { $place } din { $entrants }.

alert-side = Jocul tău de { $game } te așteaptă
alert-side-over = Au venit rezultatele la { $game }

no-side-alone = În paralel joacă cel puțin două persoane. Așteaptă să mai intre cineva.
no-side-closed = Jocul acesta s-a închis. După rezultate, **Revanșă** începe altul.
no-side-not-in = Încă nu ai un joc aici. Apasă **Intră** ca să primești unul.
side-invited = ✉️ { $who } are o invitație
side-declined = Revanșa nu te mai așteaptă.
side-has-started = Jocul tocmai a început în paralel. Folosește butoanele de pe tabelă.
alert-side-rematch = Te așteaptă o revanșă la { $game }
