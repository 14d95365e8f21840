review = Analiză
review-found = { $count ->
    [one] O alegere te-a costat, judecând după ce puteai vedea.
    [few] Aceste { $count } alegeri te-au costat cel mai mult, judecând după ce puteai vedea.
   *[other] Aceste { $count } de alegeri te-au costat cel mai mult, judecând după ce puteai vedea.
}
review-nothing = Nu am găsit nicio alegere costisitoare. Ai jucat bine!
review-no-choices = Jocul acesta nu are alegeri de analizat.
review-moment = **Mutarea ta nr. { $number }:** { $made }
    💡 Mai bine: **{ $better }**
no-review-not-yours = Analiza este pentru mutările tale, iar în partida aceasta nu ai jucat.
no-review-sealed = Ceilalți încă joacă cu același noroc. Analiza se deschide după ce termină și ei.
review-analyse = Analizează pe lichess

## Cât a costat o alegere

review-points = Te-a costat cam { $cost ->
    [one] un punct
    [few] { $cost } puncte
   *[other] { $cost } de puncte
}.
review-tokens = Te-a costat cam { $cost ->
    [one] un jeton
    [few] { $cost } jetoane
   *[other] { $cost } de jetoane
}.
review-tricks = Te-a costat cam { $cost ->
    [one] o levată
    [few] { $cost } levate
   *[other] { $cost } de levate
}.
review-miles = Te-a costat cam { $cost ->
    [one] o milă
    [few] { $cost } mile
   *[other] { $cost } de mile
}.
review-turns = Te-a costat cam { $cost ->
    [one] o tură
    [few] { $cost } ture
   *[other] { $cost } de ture
}.
review-squares = Te-a costat cam { $cost ->
    [one] o căsuță
    [few] { $cost } căsuțe
   *[other] { $cost } de căsuțe
}.
review-pawns = Te-a costat cam { $cost ->
    [one] un pion
    [few] { $cost } pioni
   *[other] { $cost } de pioni
}.
review-men = Te-a costat cam { $cost ->
    [one] o piesă
    [few] { $cost } piese
   *[other] { $cost } de piese
}.
review-percent = Șansa ta de a câștiga a scăzut cam cu { $cost } din 100.
review-missed-win = Așa câștigai forțat.
review-allowed-loss = După mutarea ta, adversarul putea câștiga forțat.
