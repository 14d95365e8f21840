name = Poker cu zaruri
aliases = Poker, Pocher
tagline = Alege miza, fă o formație și ia potul.
rules =
    Fiecare are zece jetoane. Cine deschide alege **miza**, un jeton sau două, și toți o pun în pot. Miza nu poate depăși jetoanele celui mai sărac jucător.

    Cine deschide aruncă cinci zaruri de cel mult trei ori, ținând între aruncări pe care vrea. Ceilalți pot arunca **cel mult de tot atâtea ori**. Cea mai bună formație ia potul și deschide runda următoare.

    De la mic la mare:
    - nimic
    - o pereche
    - două perechi
    - trei la fel
    - chintă (cinci la rând)
    - full (trei și două)
    - careu (patru la fel)
    - cinci la fel

    Formațiile de același fel se compară după fețele care le alcătuiesc, apoi după zarurile rămase; 6 este cel mai mare. La egalitate perfectă decide câte o aruncare.

    De îndată ce un jucător rămâne fără jetoane, câștigă cine are cele mai multe.
quick = Câte patru jetoane.

differs = Jocul din cutie folosește zaruri obișnuite, la care 6 este cel mai mare, și nu are plusări sau cacealmale.

stake = Mizează { $stake } și aruncă
name-the-stake = Alege miza, pe care o plătesc toți.
faces = { $face }
hand-nothing = nimic ({ $dice })
hand-pair = pereche de { $first } ({ $dice })
hand-two-pairs = două perechi ({ $dice })
hand-three = trei de { $first } ({ $dice })
hand-run = chintă până la { $high }
hand-full-house = full de { $first } cu { $second }
hand-four = careu de { $first } ({ $dice })
hand-five = cinci de { $first }

staked = { $who } alege o miză de { $stake ->
        [one] un jeton
       *[other] { $stake } jetoane
    }, pe care o pun toți.
took-stakes = { $who } ia potul de **{ $tokens }** jetoane.
summed-took-stakes = Poturi câștigate · { $gains }
why-best = Cea mai bună formație: { $hand }.
why-tie = A decis aruncarea de departajare.

hint-lead = Cine deschide și joacă bine câștigă cam { $percent }% din runde, iar miza aceasta se potrivește cel mai bine scorului.
hint-round-odds = Așa ai cele mai mari șanse să iei potul, cam { $percent }%.

pic-nothing = Nimic
pic-pair = Pereche
pic-two-pairs = Două perechi
pic-three = Trei la fel
pic-run = Chintă
pic-full-house = Full
pic-four = Careu
pic-five = Cinci la fel

typed-stake = miza, miză, mizează, mizez

no-stake-first = Alege mai întâi miza.
no-stake-named = Miza este deja aleasă.
no-stake = { $most ->
        [one] Miza trebuie să fie de un jeton, adică tot ce are cel mai sărac jucător.
       *[other] Miza este de un jeton sau de două.
    }
