command-play = Începe un joc sau uită-te prin cutie
command-game = Jocul, după oricare dintre numele lui
command-pace = Cât poate dura o tură
command-position = La șah și dame: FEN-ul poziției de start
command-move = Scrie mutarea
command-move-move = Mutarea ta, de exemplu Cf3, 32-28, QS sau aruncă
command-match = Care dintre partidele tale
command-board = Adu o masă aici
command-matches = Partidele tale, întâi cele care te așteaptă
command-rules = Învață un joc dintr-un singur ecran
command-help = Cum funcționează Parlour
command-roll = Aruncă zaruri
command-dice = Câte, de exemplu 3d6
command-settings = Notificări, ore de liniște, limbă și text în loc de imagini
command-timezone = Fusul tău orar sau orașul lui, pentru orele de liniște
command-quiet-hours = Ore fără notificări, de exemplu 22-8, sau off
command-admin = Setările și partidele Parlour de pe acest server

help =
    ## 🎲 Parlour
    Douăzeci de jocuri de masă, cu zaruri și cu cărți, de jucat în câteva minute sau în câteva zile.
    - **`/play`** începe un joc, cu prieteni sau cu calculatoare.
    - **`/next`** îți arată mutarea care te așteaptă.

    Atât îți trebuie. Restul:
    -# `/learn` și `/rules` te învață un joc · `/settings` are orele de liniște și limba · `/away` îți oprește ceasurile
    -# `/daily`, `/night`, `/ladder` și `/tournament` sunt pentru mulți · `/stats` și `/history` arată ce a fost · `/privacy` are datele tale
help-pick = Citește regulile unui joc

rolled = 🎲 { $who } dă **{ $faces }**{ $count ->
    [one] {""}
   *[other] , în total { $total }
}.
no-dice = Nu înțeleg „{ $dice }”. Încearcă `3d6`: cel mult { $most } de zaruri, cu cel mult { $sides } de fețe.

matches-title = ### Partidele tale ({ $count })
matches-none = Nu ai partide deschise aici. Cu `/play` începi una.
server-title = ### Partide deschise pe acest server ({ $count })
server-none = Serverul nu are partide deschise.
listed-lobby = așteaptă jucători
listed-playing = în desfășurare
listed-paused = în pauză
listed-lost = nu mai are canal, așa că adu-o aici
menu-fetch = Adu o masă în acest canal
menu-move-here = Mută o partidă în acest canal
menu-end = Încheie o partidă, fără rezultat
previous-page = Înapoi
next-page = Înainte

settings-intro =
    ### Setările tale
    Sunt valabile pe orice server. Orele de liniște țin de fusul **{ $zone }**; îl schimbi cu `/settings timezone:`.
notify-auto = Privat la cărți, în rest cu @
notify-mention = Cheamă-mă prin mențiune
notify-dm = Cheamă-mă în privat
notify-silent = Nu mă chema niciodată
quiet-off = Fără ore de liniște
quiet-hours = Liniște de la { $start } la { $end }
language-auto = Limba: ca în Discord
language-own = Limba: { $name }
display-pictures = Arată imagini
display-text = Arată text în loc de imagini
no-timezone = Nu cunosc fusul orar „{ $zone }”. Scrie un oraș și alege o sugestie, de exemplu Europe/Bucharest.
no-quiet-hours = Nu pot citi „{ $hours }” ca ore de liniște. Dă două ore diferite, de exemplu 22-8 sau 22:30-7, ori „oprit”.

admin-intro =
    ### Parlour pe acest server
    Alege canalele în care se poate juca și felul în care încep partidele noi.
admin-matches = Vezi, mută sau încheie partide
channels-any = Partide în orice canal
threads-off = Se joacă direct în canal
threads-on = Câte un fir pentru fiecare partidă
no-not-manager = Doar cei care pot gestiona serverul pot face asta.
listed-damaged = Partida #{ $number } este deteriorată sau îi lipsește jocul; poate fi doar încheiată
