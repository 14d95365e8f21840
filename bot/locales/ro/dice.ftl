dice-throw = Aruncă { $count ->
        [one] un zar
       *[other] { $count } zaruri
    }
dice-keep = Ține { $kept }, aruncă { $count ->
        [one] un zar
       *[other] { $count } zaruri
    }
dice-keep-others = Ține alte zaruri…
dice-threw = { $who } dă { $thrown }.
dice-kept-and-threw = { $who } ține { $kept } și obține { $thrown }.
dice-turn-of = Zarurile sunt la { $who }.
dice-in-the-cup = Încă nu s-a aruncat.
dice-on-the-table = Zarurile arată { $dice }.
dice-throws-left = { $left ->
        [0] Nu mai este nicio aruncare
        [one] Mai este o aruncare
        [few] Mai sunt { $left } aruncări
       *[other] Mai sunt { $left } de aruncări
    }.
dice-round = Runda { $round } din { $rounds }.
dice-totals = Totaluri: { $totals }.
dice-points = { $points ->
        [one] 1 punct
        [few] { $points } puncte
       *[other] { $points } de puncte
    }
dice-tokens = { $tokens ->
        [one] un jeton
        [few] { $tokens } jetoane
       *[other] { $tokens } de jetoane
    }
dice-all-tokens = Jetoane: { $held }; în pot { $pot }.

dice-stop-with = Stop: { $hand }
dice-making = Adică { $hand }.
dice-to-beat = De bătut: { $hand }, la { $who }.
dice-leading = Ceilalți au doar atâtea aruncări câte folosește cine deschide.
dice-limit = În runda aceasta ai { $limit ->
        [one] o singură aruncare
       *[other] cel mult { $limit } aruncări
    }.
dice-tie-break = Câte o aruncare îi departajează pe { $who }.
dice-stood = { $who } are **{ $hand }**.
dice-threw-once = { $who } dă **{ $hand }**.
dice-threw-for-tie = { $who } dă **{ $hand }** la departajare.
dice-tied = Egalitate! Încă o aruncare pentru { $who }.

hint-dice-match-odds = Așa ai cele mai mari șanse să câștigi partida, cam { $percent }%.

dice-typed-keep = ține, țin, păstrează, păstrez
dice-typed-stop = stop, stau, gata, ajunge, ține tot
dice-typed-throw = aruncă, arunc, dă, dau
dice-typed-throw-all = aruncă tot, aruncă toate, arunc tot, arunc toate

pic-dice-kept = Ținute

no-dice-throw-first = Aruncă mai întâi zarurile.
no-dice-no-throws-left = Nu mai ai nicio aruncare.
no-dice-say-what-to-keep = Spune ce zaruri ții, de pildă „ține 6 6”, sau „aruncă tot”.
no-dice-not-there = Nu ai zarurile acestea. Ai { $dice }.
no-dice-all-kept = Așa ții toate zarurile și nu mai rămâne nimic de aruncat.
