name = Whistiti
aliases = Wistiti, Ouistiti
tagline = Ia levate, fiecare pentru sine. Câștigă cine ajunge la 20.
quick = Câștigă cine ajunge la 7 levate.
differs = Față de whist, nu există parteneri sau anunțuri: fiecare levată e un punct.
rules =
    Patru jucători, fiecare pentru sine. **Fiecare levată e un punct și câștigă cine ajunge la 20.**

    {""}**Împărțirea**
    - Fiecare primește 13 cărți. Asul e cel mai mare.
    - Cine împarte își arată ultima carte și o păstrează. Culoarea ei este **atuul**.
    - Jucătorul din stânga sa deschide cu orice carte.

    {""}**O levată**
    - Răspunde la culoarea cerută, dacă o ai.
    - Dacă nu o ai, **trebuie să tai cu atu**, chiar și cu unul prea mic ca să câștige.
    - Dacă nu ai nici atu, joacă orice carte.
    - Levata o ia cel mai mare atu sau, în lipsa lui, cea mai mare carte din culoarea cerută. Cine o ia o deschide pe următoarea.

    {""}**Sfârșitul**
    - După 13 levate împarte jucătorul din stânga, iar punctele se adună mai departe.
    - Partida se încheie chiar la levata cu care cineva ajunge la 20. Ceilalți se clasează după puncte.

option-trumping = Când nu ai culoarea cerută
option-trumping-must = Trebuie să tai, dacă ai atu
option-trumping-may = Poți juca orice carte

dealt = { $who } împarte și arată atuul: { $turned }.
tricks = { $count ->
    [one] o levată
    [few] { $count } levate
   *[other] { $count } de levate
}
race = Se joacă până la { $target }.
dealer-holds = { $who } încă are { $card }.

pic-goal = Ținta
