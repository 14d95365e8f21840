dice-throw = Aruncă { $count ->
        [one] un zar
       *[other] { $count } zaruri
    }
dice-keep = Ține { $kept }, aruncă { $count ->
        [one] un zar
       *[other] { $count } zaruri
    }
dice-keep-others = Ține alte zaruri și aruncă restul…
dice-threw = { $who } dă { $thrown }.
dice-kept-and-threw = { $who } ține { $kept } și dă { $thrown }.
dice-turn-of = Zarurile sunt la { $who }.
dice-in-the-cup = Încă nu s-a aruncat.
dice-on-the-table = Zarurile arată { $dice }; { $left ->
        [0] nu mai este nicio aruncare
        [one] mai este o aruncare
       *[other] mai sunt { $left } aruncări
    }.
dice-round = Runda { $round } din { $rounds }.
dice-totals = Totaluri: { $totals }.
dice-points = { $points ->
        [one] 1 punct
        [few] { $points } puncte
       *[other] { $points } de puncte
    }

dice-typed-keep = ține, țin, păstrează, păstrez
dice-typed-throw = aruncă, arunc, dă, dau
dice-typed-throw-all = aruncă tot, aruncă toate, arunc tot, arunc toate

pic-dice-kept = Ținute

no-dice-throw-first = Aruncă mai întâi zarurile.
no-dice-no-throws-left = Nu mai ai nicio aruncare.
no-dice-say-what-to-keep = Spune ce zaruri ții, de pildă „ține 6 6”, sau „aruncă tot”.
no-dice-not-there = Nu ai zarurile acestea. Ai { $dice }.
no-dice-all-kept = Așa ții toate zarurile și nu mai rămâne nimic de aruncat.
