name = Yams
aliases = Iams
akin = Generala
tagline = Trei aruncări cu cinci zaruri și o foaie de completat.
rules =
    Aruncă cinci zaruri de cel mult trei ori, ținând între aruncări pe care vrei. Apoi completează o căsuță goală, cu 0 dacă zarurile nu se potrivesc. Când toate căsuțele sunt pline, câștigă totalul cel mai mare.

    - De la **Unu** la **Șase**: suma zarurilor cu acea față. Coloana în care aceste căsuțe ajung la 63 primește încă **35**.
    - **Min**: suma zarurilor, dacă este sub 20.
    - **Max**: suma zarurilor, dacă este peste 20.
    - **Trei la fel**: 25
    - **Full** (trei și două): 30
    - **Chintă mică** (patru la rând): 25
    - **Careu** (patru la fel): 35
    - **Chintă mare** (cinci la rând): 40
    - **Yams** (cinci la fel): 50

    Foaia are trei coloane. **Jos** se completează în ordinea de mai sus, **Sus** de la Yams înapoi spre Unu, iar **Liber** în orice ordine.

    O formație mai mare merge și într-o căsuță mai mică, dar cinci la fel nu înseamnă full. Al doilea Yams nu aduce bonus.
quick = Doar coloana liberă. Dacă alegeți alte coloane sau foaia clasică, acelea se joacă în întregime.
differs = Jocul din cutie are trei coloane, Min și Max și puncte fixe pentru trei la fel și careu. Pentru căsuțele de la Yahtzee, alege foaia clasică.

name-sheet-classic = Yams clasic
aliases-sheet-classic = Yahtzee
rules-sheet-classic =
    Aruncă cinci zaruri de cel mult trei ori, ținând între aruncări pe care vrei. Apoi completează oricare dintre cele 13 căsuțe, dacă este goală, cu 0 când zarurile nu se potrivesc. Când toate căsuțele sunt pline, câștigă totalul cel mai mare.

    - De la **Unu** la **Șase**: suma zarurilor cu acea față. Dacă aceste căsuțe ajung la 63, primești încă **35**.
    - **Trei la fel**, **Careu**: suma tuturor zarurilor
    - **Full** (trei și două): 25
    - **Chintă mică** (patru la rând): 30
    - **Chintă mare** (cinci la rând): 40
    - **Yams** (cinci la fel): 50
    - **Șansă**: suma oricăror zaruri

    Fiecare **nou Yams** aduce încă **100** dacă ai scris deja cele 50, în orice căsuță l-ai trece. Când căsuța Yams și căsuța acelei fețe sunt amândouă completate, el ține loc și de full sau de orice chintă.

option-sheet = Foaia
option-sheet-box = Foaia din cutie, cu Min și Max
option-sheet-classic = Clasică: o coloană cu 13 căsuțe

option-columns = Coloanele foii din cutie
option-columns-down-up-free = Toate cele trei coloane
option-columns-down-up = Jos și Sus
option-columns-down-free = Jos și Liber
option-columns-up-free = Sus și Liber
option-columns-down = Doar Jos
option-columns-up = Doar Sus
option-columns-free = Doar Liber

column-down = Jos
column-up = Sus
column-free = Liber
box-in-column = { $box } ({ $column })
fill = { $place }: { $points }
pick-box = Stop: completează o căsuță…
pick-zero = Scrie 0 într-o căsuță…
column-open = Coloana { $column }, cu { $upper } din { $needed } pentru bonus, poate primi: { $boxes }.
column-full = Coloana { $column } este plină.
sheet = { $who }: prima parte { $upper }, bonus { $bonus }, a doua parte { $lower }, total { $total }.

filled = { $who } scrie **{ $points }** la { $box }{ $column ->
        [down] { " " }(Jos)
        [up] { " " }(Sus)
       *[free] { "" }
    }, cu { $dice }{ $points ->
        [0] , care nu se potrivesc.
       *[other] .
    }
summed-filled = Căsuțe completate · { $gains }
joker = Un nou Yams ține loc și de această formație.
extra-earned = { $who } face din nou Yams și primește încă **{ $points }**!
summed-extra-earned = Din nou cinci la fel · { $gains }
bonus-earned = { $who } ajunge la 63 și primește bonusul de **35**!
summed-bonus-earned = Bonus · { $gains }

hint-aim = Zarurile acestea aduc cel mai mult pe termen lung. Cel mai des ajung la { $box ->
        [ones] { pic-ones }
        [twos] { pic-twos }
        [threes] { pic-threes }
        [fours] { pic-fours }
        [fives] { pic-fives }
        [sixes] { pic-sixes }
        [min] { pic-min }
        [max] { pic-max }
        [three] { pic-three }
        [full] { pic-full }
        [small] { pic-small }
        [four] { pic-four }
        [large] { pic-large }
        [chance] { pic-chance }
       *[yams] { pic-yams }
    }, în { $percent }% din cazuri.
hint-fill = Dintre toate variantele, aceasta promite cel mai mare total.
hint-give-up = La această căsuță te costă cel mai puțin să renunți.

pic-ones = Unu
pic-twos = Doi
pic-threes = Trei
pic-fours = Patru
pic-fives = Cinci
pic-sixes = Șase
pic-min = Min
pic-max = Max
pic-three = Trei la fel
pic-full = Full
pic-small = Chintă mică
pic-four = Careu
pic-large = Chintă mare
pic-yams = Yams
pic-chance = Șansă
pic-extra = Yams în plus
pic-upper = Sumă
pic-bonus = Bonus

typed-ones = unu, unari
typed-twos = doi, doiari
typed-threes = trei, treiari
typed-fours = patru, pătrari
typed-fives = cinci, cinciari
typed-sixes = șase, șesari
typed-min = min, minim
typed-max = max, maxim
typed-three = trei la fel, 3 la fel, brelan
typed-full = full, ful
typed-small = chintă mică, suită mică
typed-four = careu, patru la fel, 4 la fel
typed-large = chintă mare, suită mare
typed-chance = șansă, șansa
typed-yams = yams, cinci la fel

no-such-column = Foaia aceasta nu are acea coloană.
no-such-box = Foaia aceasta nu are acea căsuță.
no-box-filled = Căsuța este deja completată.
no-out-of-order = { $column ->
        [down] Coloana Jos se completează pe rând, de la Unu la Yams.
       *[up] Coloana Sus se completează pe rând, de la Yams la Unu.
    }
