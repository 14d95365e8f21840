name = Zaruri 10.000
aliases = Farkle, 10000, Zece mii
akin = 5000
tagline = Pui punctele la bancă sau le riști pe încă o aruncare.
rules =
    Aruncă cinci zaruri și pune-le deoparte pe cele care punctează. Apoi **depune** punctele turei sau **aruncă restul**, pentru mai multe. La o aruncare fără puncte pierzi tot ce ai strâns în tură. Câștigă primul care depune 10.000.

    - Un **1** face 100, iar un **5** face 50.
    - **Trei la fel** fac de 100 de ori numărul de pe zar, dar trei de 1 fac 1.000.
    - **Al patrulea** zar la fel dublează, iar **al cincilea** dublează din nou.
    - O **chintă**, adică cinci la rând (de la 1 la 5 sau de la 2 la 6), face 1.500.

    Trei la fel și chinta trebuie să cadă dintr-o aruncare, dar al patrulea sau al cincilea zar se poate alătura celor trei puse deoparte. Când au punctat toate cinci, le poți arunca din nou pe toate, dar zarurile noi nu se mai alătură celor vechi.

    { "" }**Prima depunere** trebuie să fie de cel puțin 750.

    Toate zarurile care punctează se pun deoparte singure. Masa poate lăsa alegerea jucătorilor: ții cel puțin un zar și numai zaruri care punctează.
quick = Câștigă primul care ajunge la 3.000.

differs = Farkle se joacă cu șase zaruri și adesea punctează trei perechi. Jocul din cutie are cinci zaruri, iar prima depunere este de 750.

option-keep = Zarurile care punctează
option-keep-all = Se pun toate deoparte
option-keep-choose = Jucătorii aleg pe care le pun deoparte

bank = Depune { $points }
keep-for = Ține { $kept } ({ $points }), aruncă { $count ->
        [one] un zar
       *[other] { $count } zaruri
    }
thrown = Aruncate: { $thrown }.
aside = Puse deoparte: { $aside }.
scoring = Punctează { $dice }, cu { $gain }. Tura a ajuns la { $points }.
all-five = Au punctat toate cinci, așa că pot fi aruncate din nou toate.
turn-alone = Tura { $turn }. Cu cât mai puține ture, cu atât mai bine.
to-open = Prima depunere este de cel puțin { $points }.
to-go = Mai sunt de depus { $points } până la victorie.

in-turns = { $points } în { $turns ->
        [one] o tură
        [few] { $turns } ture
       *[other] { $turns } de ture
    }

banked = { $who } depune **{ $points }** și are { $total }.
summed-banked = Depuse · { $gains }
why-banked = Adică { $gain } pentru { $dice }{ $earlier ->
        [0] .
       *[other] , plus { $earlier } puse deoparte înainte.
    }
busted = { $who } dă { $dice }: nimic nu punctează{ $points ->
        [0] .
       *[other] { " " }și se pierd **{ $points }** de puncte.
    }
summed-busted = Ture pierdute de { $who }: { $count }

hint-fewest-turns = În medie, așa ajungi la țintă în cele mai puține ture.

pic-aside = Deoparte
pic-turn = Tura aceasta

typed-bank = depune, depun, bancă

no-first-bank = Prima depunere trebuie să fie de cel puțin { $needed }, iar tura are doar { $points }.
no-keep-or-bank = Spune ce zaruri ții, de pildă „ține 1 5”, sau „depune”.
no-only-scoring = Ține cel puțin un zar și numai zaruri care punctează.
no-all-scoring = La masa aceasta se pun deoparte toate zarurile care punctează și numai ele.
