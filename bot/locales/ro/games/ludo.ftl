name = Ludo
aliases = Căluții
akin-variant-classic = Parcheesi
tagline = Fă înconjurul tablei cu pionii tăi și trimite-i acasă pe ai celorlalți.
quick = Câte doi pioni, iar primul care termină încheie partida. Ceilalți se clasează după pionii sosiți.
rules =
    Fă înconjurul tablei cu fiecare dintre cei patru pioni, apoi urcă-i pe scară, până la sosire. Câștigă primul care reușește; ceilalți joacă mai departe pentru locuri.

    - Cu un **6** scoți un pion din casă pe căsuța de start sau muți altul. După orice 6 mai arunci o dată.
    - Dacă ajungi **exact** peste un adversar, îi trimiți pionul acasă. Nicio căsuță nu este sigură.
    - **Nu se sare.** Pionul se oprește în spatele oricărui pion pe care l-ar depăși și în spatele celor de aceeași culoare.
    - Când ieși din casă, capturezi adversarul de pe căsuța ta de start. Un pion de-al tău aflat acolo îți închide drumul.
    - După un tur, pionul se oprește la **piciorul scării**, oricât ar mai rămâne din zar. Un adversar aflat acolo se capturează doar cu zar exact.
    - Pentru treapta 1 îți trebuie exact 1, pentru treapta 2 un 2 și tot așa până la 6. Cu încă un 6, pionul ajunge la sosire. Pe o treaptă stă un singur pion. În jocul rapid se urcă și cu un zar mai mare.
    - Dacă poți muta, trebuie să muți. Când ai o singură mutare, ea se face de la sine.

differs = În jocul din cutie nu se sare, nicio căsuță nu este sigură, iar fiecare treaptă cere numărul ei. Pentru jocul cunoscut, alege regulile clasice.

name-variant-classic = Ludo clasic
aliases-variant-classic = Ludo clasic, Nu te supăra frate
rules-variant-classic =
    Fă înconjurul tablei cu fiecare dintre cei patru pioni, apoi urcă-i pe scară, până la sosire. Câștigă primul care reușește; ceilalți joacă mai departe pentru locuri.

    - Cu un **6** scoți un pion din casă pe căsuța de start sau muți altul, apoi mai arunci o dată. La **al treilea 6** la rând nu mai muți și pierzi tura.
    - Pionii **sar** peste alții și merg mereu cât arată zarul. Doi pioni de-ai tăi nu stau pe aceeași căsuță sau treaptă.
    - Dacă ajungi **exact** peste un adversar, îi trimiți pionul acasă. La fel și când ieși din casă.
    - Pionul aflat pe **propria căsuță de start** 🛡️ este în siguranță, iar altcineva nu se poate opri atunci acolo.
    - După un tur, pionul urcă pe scară cât arată zarul. La sosire, după treapta a șasea, se ajunge doar cu zar **exact**.
    - Dacă poți muta, trebuie să muți. Când ai o singură mutare, ea se face de la sine.

option-variant = Reguli
option-variant-box = Cele din cutie, în care nu se sare
option-variant-classic = Clasice: pionii sar, iar startul este sigur

threw = { $who } dă { $face } și { $kind ->
        [enter] scoate un pion din casă.
        [enter-capture] iese din casă, trimițând acasă un pion de la { $victim }! 💥
        [capture] trimite acasă un pion de la { $victim }! 💥
        [blocked] înaintează doar { $squares }, până în spatele unui pion.
        [foot] ajunge la scară.
        [climb] urcă pe treapta { $step }.
        [off] duce un pion la sosire! 🎉
       *[run] mai are { $left } până la scară.
    }
threw-in-vain = { $who } dă { $face } și nu poate muta.
third-six = { $who } dă al treilea { $face } la rând și pierde tura.
summed-captures = { $who } trimite acasă pioni de la { $victims }! 💥
summed-off = Pioni la sosire: { $who } 🎉
finished = 🏁 { $who } { $place ->
        [1] are toți pionii la sosire și câștigă!
        [2] termină pe locul al doilea.
       *[3] termină pe locul al treilea.
    }

choice = { $letter }: { $kind ->
        [enter] scoate un pion
        [enter-capture] ieși și capturează { $victim }
        [capture] capturează { $victim }
        [blocked] înainte doar { $squares }
        [foot] până la scară
        [climb] urcă pe treapta { $step }
       *[off] du pionul la sosire
    }
choice-run = { $letter }: { $pawn ->
        [front] primul pion
        [second] al doilea pion
        [third] al treilea pion
        [back] ultimul pion
       *[only] pionul
    } { $risk ->
        [escapes] scapă de pericol
        [enters] intră în pericol
        [stays] rămâne în pericol
       *[none] la { $left } de scară
    }
brief = { $kind ->
        [enter] un pion scos
        [enter-capture] o captură
        [capture] o captură
        [climb] treapta { $step }
        [off] un pion la sosire
       *[run] { $squares } înainte
    }
choose = 🎲 { $who } dă **{ $face }**. Care pion se mută?
again = După un 6 se mai aruncă o dată.
last-six = După un 6 se mai aruncă o dată, dar cu al treilea 6 se pierde tura.
needs-exactly = La sosire se ajunge cu exact: { $faces }.
needs = Pe scară se urcă cu: { $faces }.
needs-at-least = Pe scară se urcă cu cel puțin { $face }.
either = { $others } sau { $last }
needs-six = Un pion iese din casă doar cu 6.
standing = { $off } din { $pawns } la sosire
final = { $pawns }, a terminat pe locul { $place }

board = Un traseu de Ludo, cu căsuțele de la 1 la 56 în sensul acelor de ceasornic.
board-classic = { board } Căsuța de start, aflată imediat după scară, este sigură pentru pionul de aceeași culoare. Sosirea vine după treapta 6.
board-seat = { $who }, scara la { $foot }: { $pawns }.
board-throw = Zarul arată { $face }.
at-home = acasă
at-step = treapta { $step }
at-off = la sosire

no-already-thrown = Ai dat { $face }. Acum alege un pion.
no-throw-first = Aruncă mai întâi zarul.
no-pawn-cannot-move = Nu ai acolo un pion care să se poată muta cu { $face }.

hint-capture = Trimite un pion acasă.
hint-climb = Zarul potrivit pentru o treaptă nu vine des.
hint-enter = Cu încă un pion în joc ai mai multe variante.
hint-escape = Pionii tăi rămân mai feriți de pericol.
hint-shelter = Pe scară niciun pion nu poate fi capturat.
hint-off = Zarul exact pentru sosire nu vine des.
hint-foot = Aduce un pion la scară.
