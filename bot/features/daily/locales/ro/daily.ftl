# Provocarea zilei.

command-daily = Joacă provocarea zilei: aceleași zaruri sau cărți pentru tot serverul
command-daily-game = Alt joc decât cel al zilei

daily-title = ## 📅 Provocarea zilei · { $name }
daily-intro = Aceleași zaruri sau cărți pentru toți și câte o singură încercare. Se încheie { $time }.
daily-over = Aceasta s-a încheiat. Pe cea de azi o găsești cu `/daily`.
daily-yesterday = **Ieri: { $name }** · jocuri terminate: { $entrants }

daily-own-deadline = -# Provocarea zilei · o singură încercare · se încheie { $time } · { $goal }
daily-own-place = 📅 **Rezultatul tău: { $result }.** Ești pe locul { $place } din { $entrants }.
daily-unfinished = 📅 Nu ai terminat provocarea aceasta.
daily-hard = 🤖 Calculatorul la nivel greu, cu același noroc: { $result }.
daily-hard-playing = 🤖 Calculatorul la nivel greu încă joacă. Cu `/daily` vei vedea ce a făcut.
daily-streak = 🔥 Serie: { $days ->
    [one] o zi
    [few] { $days } zile
   *[other] { $days } de zile
}
daily-share = De trimis prietenilor: `{ $line }`
daily-share-head = Parlour, provocarea din { $day } · { $name }
daily-beat-hard = am învins 🤖
daily-next = -# Următoarea începe { $time }.

page-daily-admin = Provocarea zilei
daily-settings =
    ### Provocarea zilei
    Ziua se schimbă la miezul nopții în **{ $zone }**. Alege un canal ca să apară acolo jocul fiecărei zile, cu câștigătorii de ieri. Nimeni nu primește notificări.
    -# Pentru ora de vară, alege-ți fusul orar cu `/settings timezone:` și folosește-l aici.
daily-no-channel = Nu apare în niciun canal
daily-zone = Fusul orar al serverului
daily-own-zone = Folosește { $zone }

no-daily-game = Jocul acesta nu are o provocare a zilei. Au una: { $choices }.
no-daily-variant = Nu există provocarea zilei la { $variant }. Există una la { $game }, după regulile din cutie.
daily-today = -# Pe cea de azi o găsești cu `/daily`.
daily-luck = Norocul a fost stabilit înainte să joace cineva. Sămânța lui apare aici când nu îl mai joacă nimeni.
daily-earlier = **{ $day } · { $name }**
