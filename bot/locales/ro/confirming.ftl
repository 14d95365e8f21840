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
sure-night-end = Închei seara pentru toți? O partidă începută nu mai aduce puncte.
sure-night-end-yes = Da, închei seara
sure-night-leave = Pleci de la seara de jocuri? Un calculator îți ia locul în partida începută. Punctele îți rămân, iar cu **Intră** revii.
sure-night-leave-yes = Da, plec
sure-end-match = Închei partida #{ $number } fără rezultat? Nu se mai poate reveni.
sure-end-match-yes = Da, o închei
