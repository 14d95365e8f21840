title = ### { $name }
title-quick = ### { $name } · joc rapid
computer = Calculator
computer-number = Calculator { $number }
player-number = Jucătorul { $number }
somebody = Cineva
in-thread = **{ $name }** se joacă în { $thread }.

call-over = { $who }, partida s-a încheiat.
call-homeless = { $who }, partida este în pauză.
call-turn = { $who }, e rândul tău.
call-reminder = ⏰ { $who }, timpul tău e pe sfârșite.
remind-privately = ⏰ Timpul tău e pe sfârșite.
your-turn = 👉 **E rândul tău**
hand-waits = ⏳ Îi așteptăm pe ceilalți.
to-play = 👉 La rând: { $who }
until = { $turn } · expiră { $time }
seed-hash = -# Amprenta seminței `{ $hash }`
seed-revealed = -# Sămânța `{ $seed }`

my-hand = Mâna mea
rules-key = Reguli
more = Mai mult
refresh = Actualizează
go-to-table = Mergi la masă
rematch = Revanșă
resume = Reia
i-am-back = Am revenit
claim-win = Cere victoria
agree = De acord
decline = Refuz
resign = Cedez
download = Descarcă partida

attendance-autopilot = 🤖 pe pilot automat
attendance-away = 🤖 lipsește
attendance-left = 🤖 a plecat
attendance-resigned = 🤖 a cedat

note-timed-out = ⏰ { $who } a depășit timpul, așa că mută un calculator.
summed-note-timed-out = ⏰ Timp depășit, așa că a mutat un calculator pentru { $who }.
note-gone-away = ⏰ { $who } a depășit timpul de trei ori la rând. Un calculator îi ține locul până revine.
note-back = 👋 { $who } a revenit.
note-left = 🚪 { $who } pleacă, iar un calculator îi ia locul.
note-resigned = 🏳️ { $who } cedează.
note-autopilot = 🤖 { $who } lasă un calculator să-i țină locul o vreme.
note-took-seat = 👋 { $who } preia locul.
note-taken-back = ↩️ { $who } ia o mutare înapoi.
note-declined = { $who } refuză.
note-hint = 💡 { $who } cere un indiciu.
note-clock-started = ⏰ { $who } pornește ceasul: o săptămână pe tură.
note-queue-dropped = Mutarea pregătită de { $who } nu mai este permisă.

paused-agreement = ⏸️ **Pauză**, prin înțelegere. Orice jucător poate relua partida.
paused-nobody-there = ⏸️ **Pauză**, fiindcă nu e nimeni la masă. Orice jucător poate relua partida.
paused-channel-lost = ⏸️ **Pauză**, fiindcă am pierdut canalul mesei. Folosește `/board` în orice canal al serverului ca să continui.
closed-agreement = Jucătorii au abandonat această partidă.
closed-admin = Un administrator sau organizatorul a încheiat această partidă.
ended-played-out = ### 🏁 Clasament final
ended-resignation = ### 🏁 Încheiată prin cedare
ended-draw = ### 🏁 Remiză prin înțelegere
ended-claim = ### 🏁 Câștigată prin neprezentare
place = { $place } { $who }
place-and-score = { $place } { $who } · { $score }
place-number = **Locul { $number }**

proposal-draw = 🤝 { $who } propune remiză.
proposal-take-back = ↩️ { $who } cere să se ia înapoi { $moves ->
    [one] ultima mutare.
    [few] ultimele { $moves } mutări, ale ambelor părți.
   *[other] ultimele { $moves } de mutări, ale ambelor părți.
}
proposal-pause = ⏸️ { $who } cere o pauză.
proposal-abandon = 🛑 { $who } propune abandonarea partidei, fără rezultat.
proposal-take-seat = 🪑 { $newcomer } cere locul ținut de { $who }.
proposal-waiting = Au de răspuns: { $who }
motion-draw = Propune remiză
motion-take-back = Ia înapoi
motion-pause = Pauză
motion-abandon = Abandonează
take-seat = Ia locul ținut de { $who }

more-hint = Indiciu
more-queue = Pregătește o mutare
more-clock = Pornește ceasul
more-leave = Las locul unui calculator
more-over = Partida s-a încheiat, iar înregistrarea ei este deschisă oricui.
more-vacancy = Privești partida. Cu acordul mesei, poți lua locul unui calculator.
more-watching = Privești partida și nu e niciun loc liber. Cu `/play` începi una a ta.
downloads = `parlour replay` verifică, după sămânță, fiecare aruncare, amestecare și scor din înregistrarea JSON.

autopilot = Pilot automat
assist-off = Pilot automat: oprit
assist-off-means = Faci tu fiecare mutare
assist-roll = Aruncă în locul meu
assist-roll-means = Doar aruncările la care nu e nimic de hotărât
assist-forced = Joacă-mi mutările și cărțile forțate
assist-forced-means = Câștigi timp, dar ceilalți pot ghici că nu aveai de ales
autopilot-hour = Joacă în locul meu o oră
autopilot-day = Joacă în locul meu o zi
autopilot-week = Joacă în locul meu o săptămână
autopilot-means = Un calculator ușor joacă până atunci sau până revii

hinted = 💡 Alegerea mea: **{ $move }**
queue-intro = Alege următoarea mutare. Rămâne secretă și se joacă **orice ar face ceilalți**, dacă mai este permisă.
queued = Pregătită: **{ $move }**. Se va juca oricare ar fi răspunsul, dacă mai este permisă.
queue-this = Pregătește mutarea
unqueue = Anuleaz-o

move-made = ✓ Mutarea ta s-a făcut.
done = ✓ Gata.
done-resign = Ai cedat.
done-leave = Ți-ai lăsat locul. Îl poți lua înapoi de aici sau, mai târziu, de la **Mai mult** de pe masă.
done-propose = ✓ Se face de îndată ce sunt de acord ceilalți jucători de la masă.
done-autopilot = ✓ Un calculator joacă în locul tău. Apasă **Am revenit** ca să-ți iei locul înapoi. Cât timp nu e nimeni altcineva la masă, partida așteaptă.
done-assist-off = ✓ Faci tu fiecare mutare.
done-assist-roll = ✓ Arunc eu în locul tău în această partidă.
done-assist-forced = ✓ Joc eu în locul tău ori de câte ori ai o singură mutare.
dms-closed = 📭 Nu îți pot trimite mesaje directe, așa că joci prin **Mâna mea**. Ca să primești cărțile în privat, permite mesajele directe în setările de confidențialitate ale serverului, apoi deschide `/settings`.
try-dms = Încearcă iar mesajele directe

no-not-seated = Nu joci în această partidă. Intră la o masă deschisă sau începe una cu `/play`.
no-stale = Butonul acela este vechi, așa că nu s-a jucat nimic. Folosește masa cea mai nouă sau adu-o jos cu `/board`.
no-phase-lobby = Partida nu a început încă.
no-phase-playing = Partida este în desfășurare.
no-phase-paused = Partida este în pauză.
no-phase-finished = Partida s-a încheiat.
no-phase-closed = Partida a fost închisă.
no-unknown-match = Partida aceea nu mai există.
no-unknown-control = Nu cunosc butonul acela. `/board` aduce o masă nouă.
no-no-match = Nu ai nicio partidă aici. Cu `/play` începi una.
no-not-your-match = Aceea nu este una dintre partidele tale deschise de aici. Le vezi cu `/matches`.
no-which-match = Mutarea se potrivește în mai multe partide ale tale. Alege-o din sugestii sau completează `match`.
no-cannot-queue = Mutarea nu poate fi pregătită acum. Dacă e rândul tău, joac-o direct.
no-cannot-claim = Se poate doar cât timp celălalt jucător a depășit timpul, lipsește sau a plecat.
no-cannot-propose = Asta nu se poate propune acum.
no-no-vacancy = Locul acela nu este liber pentru tine.
no-no-assist = În acest joc contează reflexele tale, așa că nu pot juca părți din el în locul tău.
no-no-hints = Aici nu se dau indicii, sau nu acum.
no-proposal-open = Masa are de răspuns mai întâi la altă întrebare.
no-proposal-gone = Întrebarea aceea s-a lămurit deja.
no-already-agreed = Ți-ai dat deja acordul. Trebuie să răspundă ceilalți.
no-busy = Sunt foarte ocupat și nu s-a schimbat nimic. Încearcă din nou peste o clipă.
no-too-fast = Ai trecut de limita de apăsări pe secundă ({ $limit }). Așteaptă o clipă, apoi încearcă din nou.
sorry = Scuze, ceva n-a mers la mine. Partidele tale sunt în siguranță; încearcă din nou.
sorry-storage = Scuze, n-am putut ajunge la datele mele, așa că apăsarea nu a contat. Încearcă din nou și spune-i celui care găzduiește botul dacă se repetă.
sorry-blocked = AutoMod-ul acestui server mi-a blocat răspunsul.

# Ce arată telefonul. Noutatea urmează după două puncte.
alert-turn = E rândul tău la { $game }
alert-reminder = Îți expiră timpul la { $game }
alert-over = Partida de { $game } s-a încheiat
alert-homeless = Partida de { $game } e în pauză, fiindcă i-a dispărut canalul
no-unreadable-match = Partida #{ $number } e deteriorată și nu o pot citi. Un administrator o poate încheia cu `/admin`. Celelalte partide sunt în siguranță.
ended-last-day = ### 🏁 Încheiată, fiindcă termenul a trecut
cut-off-by-score = -# După scorul de până acum; la egalitate câștigă cine a folosit mai puțin timp.
cut-off-by-time = -# Câștigă cine a folosit mai puțin timp.
until-cut-off = { $turn } · partida se încheie { $time }
unrated-cut-off = -# Fără rating: nu s-a jucat până la capăt
closed-last-day = Termenul a trecut înainte ca partida să se încheie.
call-proposal = { $who }, masa are o întrebare pentru tine.
call-time-up = { $who }, adversarului i-a expirat timpul.
alert-proposal = O întrebare pentru tine la { $game }
alert-time-up = Poți cere victoria la { $game } sau poți da mai mult timp
thinking = 🤔 { $who } se { $count ->
    [one] gândește…
    [few] gândesc…
   *[other] gândesc…
}
until-pause = { $turn } · timpul a expirat, iar partida intră în pauză { $time }
on-holiday = 🌴 în vacanță până pe { $time }
my-board = Tabla mea
give-time = Dă mai mult timp
take-seat-back = Îmi iau locul înapoi
more-log = Mutări
more-plans = Dacă… atunci…
more-left = Un calculator îți ține locul. Îl poți lua înapoi cât timp nu l-a luat altcineva.
log-empty = Încă nu s-a făcut nicio mutare.
log-earlier = -# Mutările mai vechi sunt în fișier.
log-last-visit = ── Ultima ta vizită ──
news-left-out = -# ⋯ și { $count ->
    [one] o mutare obișnuită
    [few] { $count } mutări obișnuite
   *[other] { $count } de mutări obișnuite
}.
news-many-left-out = -# ⋯ și multe mutări obișnuite.
final-left = a plecat
final-resigned = a cedat
rated = -# Contează în clasament
rated-with-help = -# Contează în clasament, dar fără câștig de puncte pentru { $who }, din cauza ajutorului
unrated-luck = -# Fără rating: totul e noroc
unrated-computers = -# Fără rating: joacă un calculator
unrated-position = -# Fără rating: a început dintr-o poziție aleasă
unrated-changed = -# Fără rating: s-a luat o mutare înapoi, s-a schimbat un jucător sau s-a dat ajutor
unrated-left = -# Fără rating: cineva a plecat
proposal-unrates = -# Partida n-ar mai conta în clasament.
note-proposal-declined = { $who } refuză { $detail ->
    [draw] propunerea de remiză
    [take-back] cererea de a lua înapoi
    [pause] cererea de pauză
    [abandon] propunerea de abandon
   *[take-seat] cererea pentru un loc
}.
note-proposal-withdrawn = S-a retras { $detail ->
    [draw] propunerea de remiză
    [take-back] cererea de a lua înapoi
    [pause] cererea de pauză
    [abandon] propunerea de abandon
   *[take-seat] cererea pentru un loc
}.
note-proposal-lapsed = Nu mai e valabilă { $detail ->
    [draw] propunerea de remiză
    [take-back] cererea de a lua înapoi
    [pause] cererea de pauză
    [abandon] propunerea de abandon
   *[take-seat] cererea pentru un loc
}.
note-moves-taken-back = ↩️ { $who } ia înapoi { $detail ->
    [one] o mutare.
    [few] { $detail } mutări.
   *[other] { $detail } de mutări.
}
note-time-up = ⏰ { $who } a depășit timpul.
note-more-time = ⏰ { $who } mai dă timp cât pentru o tură.
note-chores-on = 🤖 { $who } mă pune să arunc pentru cei care lipsesc.
note-chores-off = 🎲 { $who } vrea ca fiecare să-și arunce zarurile.
chores-on = Aruncă pentru absenți
chores-off = Fiecare aruncă singur
forced-offer = -# Dacă joc eu cărțile forțate, ceilalți pot ghici.
forced-yes = Joacă-mi cărțile forțate
forced-no = Nu, mersi
which-match = Pentru care partidă e? Încă nu s-a jucat nimic.
no-no-autopilot = Într-un duel cu rating nu mută niciun calculator în locul cuiva. `/away` îți oprește ceasul.
closed-played-out = 🎉 Asta a fost lecția. Acum știi să joci!
seed-fingerprint = -# 🎲 `{ $hash }`
