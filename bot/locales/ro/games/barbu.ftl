name = Barbu
aliases = Bărbosul, Rentz
akin = Popa de roșu
tagline = Șase contracte, șase lucruri de ocolit. Câștigă scorul cel mai mic.
quick = Șase runde în total, câte una pentru fiecare contract, iar alegerea trece spre stânga.
one-deal = O singură Salată.
differs = Față de Rentz, toate contractele aduc penalizări: nu există whist, carouri sau înșirat de cărți.
rules =
    Patru jucători, cu câte 13 cărți. Punctele sunt penalizări: **câștigă cine are cele mai puține.**

    {""}**Un tur**
    - Același jucător împarte cărțile șase runde la rând. De fiecare dată își vede cărțile, alege un contract nejucat încă în acel tur și deschide.
    - Partida are patru tururi, câte unul pentru fiecare jucător.

    {""}**Contractele**
    - **Fără levate:** 2 de levată
    - **Fără dame:** 6 pentru fiecare damă din levatele tale
    - **Fără cupe:** 2 pentru fiecare cupă din levatele tale
    - **Fără popa de cupă:** 20 pentru cine îl ia pe Barbu, regele bărbos
    - **Fără ultima levată:** 20 pentru cine ia a 13-a levată
    - **Salată:** toate la un loc, 116 în total

    {""}**O levată**
    - Deschide cu orice carte. Cu cupă se poate deschide oricând.
    - Răspunde la culoare. Dacă nu o ai, joacă orice carte: așa dai penalizările altora.
    - Nu există atu. Levata o ia cea mai mare carte din culoarea cerută (asul e cel mai mare). Cine o ia o deschide pe următoarea.

    Runda se încheie cu levata în care cade ultima ei penalizare.

dealt = { $who } împarte cărțile.
summed-penalties = Penalizări · { $gains }
picked = { $who } alege contractul: { $contract }.
open-contracts = Contracte rămase:
standing = { $recent ->
    [0] { $points }
   *[other] { $points } ({ $recent } acum)
}

cost-tricks = 2 de levată
cost-queens = 6 de damă
cost-hearts = 2 de cupă
cost-king = 20 pentru popa de cupă
cost-last = 20 pentru ultima levată
cost-salad = 2 de levată, 6 de damă, 2 de cupă, 20 popa de cupă, 20 ultima levată
cost-everything = toate penalizările deodată

last-cost = { $who } a luat levata trecută: { $items }.
item = { $points } pentru { $item }
item-trick = levată
item-last = a 13-a levată

no-contract-first = Alege un contract înainte să deschizi.
no-contract-played = Contractul acesta s-a jucat deja în acest tur.
no-contract-picked = Runda are deja un contract. Joacă o carte.

hint-contract = Se potrivește cel mai bine cărților tale: așteaptă-te la o penalizare de circa { $points } din { $total }.

pic-tricks = Fără levate
pic-queens = Fără dame
pic-hearts = Fără cupe
pic-king = Fără popa de cupă
pic-last = Fără ultima levată
pic-salad = Salată
pic-contract = Contract
pic-at-stake = În joc
