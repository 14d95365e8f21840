# Întrebări înainte de ce nu se mai poate întoarce.

cancel = Renunț
cancelled = Nu s-a schimbat nimic.
sure-or = -# sau
sure-resign = Cedezi la **{ $game }**? Ieși pe ultimul loc și nu mai poți reveni.
sure-resign-yes = Da, cedez
sure-leave = Pleci de la **{ $game }**? Un calculator îți ia locul și ieși pe ultimul loc dacă nu revii.
sure-leave-yes = Da, plec
sure-hint = Masa află că ai cerut un indiciu. După el, poți pierde rating în această partidă, dar nu poți câștiga.
sure-hint-yes = Da, vreau un indiciu
sure-end-match = Închei partida #{ $number } fără rezultat? Nu se mai poate reveni.
sure-end-match-yes = Da, o închei
