name = Fără cinci, fără doi
aliases = Fără cinci, Fără 5 fără 2
tagline = Aruncă până când 5 și 2 îți iau toate zarurile.
rules =
    Aruncă patru zaruri. Pune deoparte fiecare **5** și fiecare **2** și adună-le pe celelalte. Pe acestea aruncă-le iar și iar, adunând mereu, până nu mai rămâne niciun zar.

    - Un 5 sau un 2 nu aduce puncte, dar nici nu strică aruncarea: 6 5 3 2 face 9, iar 6 și 3 se aruncă din nou.
    - O singură apăsare îți joacă toată tura, iar imaginea arată fiecare aruncare.
    - Oricine poate arunca oricând pentru runda în curs. Turele se joacă în ordinea locurilor.

    Câștigă cine are cele mai multe puncte după zece runde. O tură aduce în medie 28.
quick = Trei runde.

differs = În jocul cunoscut, un 5 sau un 2 strică toată aruncarea. În cel din cutie, celelalte zaruri se numără.

latest-throws = Ultimele aruncări pentru { $who }: { $throws }
threw-out = { $who } face **{ $points }**: { $sums }.
summed-threw-out = Puncte · { $gains }
