# Seara de jocuri.

command-night = Jucați mai multe jocuri la rând, cu același grup și un singur clasament
command-night-games = Câte jocuri; 3, dacă nu alegi altfel
command-night-picking = Cine alege fiecare joc
picking-host = Gazda alege fiecare joc
picking-random = Jocurile se trag la sorți
picking-loser = Cine pierde alege jocul următor

night-title = ## 🌙 Seară de jocuri
night-intro = Te așezi o singură dată și joci un joc după altul. La fiecare joc primești 2 puncte pentru fiecare jucător pe care îl întreci și 1 pentru fiecare cu care ești la egalitate.
night-games = { $games } jocuri
night-start = Începe
night-quick = Începe cu jocuri rapide
night-end = Încheie seara
night-progress = -# Jocul { $number } din { $games }
night-points = { $points ->
    [one] 1 punct
    [few] { $points } puncte
   *[other] { $points } de puncte
}
night-gone = a plecat
night-call = { $who }, e timpul pentru jocul următor.
night-chooser = 👉 Alege jocul următor: { $who }
night-drawn = 🎲 Sorții au ales **{ $name }**.
night-starts = -# { $name } începe de la sine { $time }.
night-play = Joacă { $name }
night-playing = Acum se joacă **{ $name }**. Cine intră joacă de la jocul următor.
night-stalled = Nu am putut deschide partida. Poate cineva are prea multe partide deschise; `/matches` le arată.
night-closed = Seara s-a încheiat fără niciun joc dus la capăt. Cu `/night` începi alta.
night-won = 🏆 { $who } { $count ->
    [one] câștigă seara!
   *[other] împart victoria serii!
}

no-night-stale = Seara a mers mai departe, așa că nu s-a schimbat nimic. `/night` îi aduce clasamentul aici.
no-night-not-guest = Nu faci parte din această seară. Apasă Intră ca să joci și tu.
no-night-not-chooser = Altcineva alege acest joc.
alert-night = Seara de jocuri: următorul joc te așteaptă.

sure-night-end = Închei seara pentru toți? O partidă începută nu mai aduce puncte.
sure-night-end-yes = Da, închei seara
sure-night-leave = Pleci de la seara de jocuri? Un calculator îți ia locul în partida începută. Punctele îți rămân, iar cu **Intră** revii.
sure-night-leave-yes = Da, plec
