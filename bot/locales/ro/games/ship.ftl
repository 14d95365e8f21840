name = Barca, căpitanul și echipajul
aliases = Barca, Corabia, 654
tagline = Găsește o barcă, un căpitan și un echipaj, apoi pornește în larg.
rules =
    Ai cinci zaruri și cel mult trei aruncări ca să ieși pe mare. Îți trebuie, în ordinea aceasta:

    - un **6**, barca;
    - un **5**, căpitanul;
    - un **4**, echipajul.

    Pot veni în aceeași aruncare, dar niciodată în altă ordine: un 5 nu folosește la nimic până nu ai un 6. Se păstrează singure, pe măsură ce apar.

    Când le ai pe toate trei, celelalte două zaruri sunt **milele** tale. Așadar 6 5 4 3 2 înseamnă 5 mile. Fără toate trei, tura aduce 0.

    Dacă mai ai aruncări, poți arunca din nou unul dintre zarurile de mile sau pe amândouă. Rămâne ultimul rezultat, chiar dacă este mai slab. Doi de 6 nu pot fi întrecuți, așa că barca pleacă imediat.

    Câștigă cine are cele mai multe mile după zece runde.
quick = Trei runde.

miles = { $miles ->
        [one] o milă
        [few] { $miles } mile
       *[other] { $miles } de mile
    }
sail = Navighează { $miles } mile
company = { $aboard ->
        [0] Trebuie un 6 pentru barcă.
        [1] Trebuie un 5 pentru căpitan.
        [2] Trebuie un 4 pentru echipaj.
       *[3] Toți sunt la bord, cu { $miles } mile.
    }

sailed = { $who } are tot echipajul și navighează **{ $miles } mile**.
summed-sailed = Mile parcurse · { $gains }
stranded = { $who } rămâne în port, fără { $missing ->
        [6] barcă
        [5] căpitan
       *[4] echipaj
    }.

hint-most-miles = În medie, așa faci cele mai multe mile.

pic-miles = Mile

no-company-first = Până ai barca, căpitanul și echipajul, poți doar să arunci celelalte zaruri.
