name = Black Jack
aliases = Blackjack, Douăzeci și unu, 21
tagline = Ajungi cât mai aproape de 21, fără să treci peste.
rules =
    Fiecare are zece jetoane. Când îți vine rândul, aruncă trei zaruri. Apoi **oprește-te** sau **adaugă** unul, două ori trei zaruri, de câte ori vrei. La exact 21 te oprești imediat.

    - Dacă treci **peste 21**, pui un jeton în pot.
    - După ce au jucat toți, cine este **cel mai aproape de 21** ia potul și câte un jeton de la fiecare. Așadar depășirea costă două.
    - La egalitate pe primul loc sau dacă trec toți de 21, nimeni nu încasează, iar potul rămâne pentru runda următoare.
    - Nimeni nu plătește mai mult decât are.
    - Cine nu mai are jetoane iese din joc, dar numai după o rundă câștigată de cineva. Până atunci joacă mai departe și își poate reveni.

    La fiecare rundă deschide următorul jucător din stânga. Câștigă cine strânge toate jetoanele, iar ceilalți se clasează după cât au rezistat.
quick = Câte trei jetoane.

differs = Jocul din cutie se joacă cu zaruri și fără bancă: fiecare joacă împotriva tuturor.

stop-at = Oprește-te la { $total }
add = Adaugă { $count ->
        [one] un zar
       *[other] { $count } zaruri
    }
so-far = Zarurile fac { $total }; mai este loc de { $room }.
out = a ieșit
final-out = a ieșit { $order ->
        [1] primul
       *[other] al { $order }-lea
    }

added = { $who } dă { $dice } și are { $total ->
        [21] **21**!
       *[other] { $total }.
    }
stopped = { $who } se oprește la **{ $total }**.
went-over = { $who } dă { $dice } și are **{ $total }**: este prea mult{ $paid ->
        [0] , dar nu mai are cu ce plăti.
       *[other] { " " }și costă un jeton.
    }
summed-went-over = Peste 21 · { $gains }
won-round = { $who } câștigă runda cu { $total } și ia { $tokens ->
        [one] **un** jeton
        [few] **{ $tokens }** jetoane
       *[other] **{ $tokens }** de jetoane
    }.
summed-won-round = Jetoane câștigate · { $gains }
why-won = { $fees ->
        [0] Adică potul; ceilalți nu mai aveau cu ce plăti.
       *[other] Adică { $pot ->
            [0] câte unul
           *[other] potul de { $pot } și câte unul
        } de la fiecare jucător care mai avea.
    }
pot-stayed = { $tied ->
        [true] Egalitate pe primul loc
       *[false] Toți au trecut de 21
    }, așa că nimeni nu încasează{ $pot ->
        [0] .
       *[other] , iar potul de { $pot } rămâne.
    }
dropped-out = { $who } nu mai are jetoane și iese din joc.

hint-safe = Așa nu poți trece peste 21.
hint-risk = Cu încă un zar treci de 21 în { $percent }% din cazuri, dar e mai rău să te oprești aici.
hint-stop = Cu încă un zar treci de 21 în { $percent }% din cazuri, așa că nu merită.

pic-out = A ieșit

typed-add = adaugă, adaug, încă

no-add-or-stop = Oprește-te sau adaugă unul, două ori trei zaruri.
