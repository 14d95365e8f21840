name = 421
aliases = Patru doi unu
tagline = Trei zaruri și douăzeci de jetoane pe care nu le vrea nimeni.
rules =
    Scapă de jetoane înaintea celorlalți. Formațiile de trei zaruri, de la cea mai bună la cea mai slabă, cu valorile lor:
    - **421** (10), apoi **111** (7)
    - 611, 666 (6) · 511, 555 (5) · 411, 444 (4) · 311, 333 (3) · 211, 222 (2)
    - suitele 654, 543, 432, 321 (2)
    - toate celelalte, cu cifrele mari întâi, de la 665 în jos (1)
    - **221**, cea mai slabă dintre toate

    { "" }**Se iau jetoane.** Potul are 20 de jetoane. Fiecare aruncă o dată, oricând, iar formația cea mai slabă ia din pot valoarea celei mai bune. Se repetă până se golește potul.

    { "" }**Se dau jetoane.** Deschide cine are cele mai multe jetoane (la egalitate, primul în ordinea de la masă) și aruncă de cel mult trei ori, ținând ce zaruri vrea. Ceilalți aruncă cel mult de tot atâtea ori. Cine are formația cea mai bună îi dă valoarea ei în jetoane (sau tot ce are) celui cu formația cea mai slabă, care deschide apoi.

    - 221 primește exact 2, oricare ar fi formația cea mai bună.
    - Egalitatea pe primul sau pe ultimul loc se decide prin câte o aruncare, dar valoarea o dau primele formații. Cât timp potul are jetoane, egalitatea pe primul loc nu se mai decide.
    - Fără jetoane, ai scăpat și ieși din joc. Câștigă primul care scapă, iar toți cei fără jetoane la golirea potului împart locul întâi. Pierde cine rămâne cu toate.
quick = Un pot de zece jetoane.

hand = { $hand } (valoare { $value })
hand-worst = { $hand }, cea mai slabă formație
charging = Cea mai slabă formație ia jetoane.
discharging = Cea mai bună formație îi dă jetoane celei mai slabe.
worst-so-far = Cea mai slabă: { $hand }, la { $who }.
safe = a scăpat

charged = { $who } are formația cea mai slabă și ia { $tokens ->
        [one] **un** jeton
       *[other] **{ $tokens }** jetoane
    } din pot.
summed-charged = Jetoane din pot · { $gains }
pot-emptied = Potul s-a golit. Acum scăpați de jetoane!
discharged = { $to } are formația cea mai slabă și primește { $tokens ->
        [one] **un** jeton
       *[other] **{ $tokens }** jetoane
    } de la { $who }.
summed-discharged = Jetoane date mai departe · { $gains }
got-safe = { $who } nu are niciun jeton și scapă!
why-best = Cea mai bună, { $hand }, valorează { $value }.
why-worst = 221 primește întotdeauna 2.
pot-ran-out = Atât mai era în pot.
ran-out = Atât mai avea { $who }.

final-safe = fără jetoane, a scăpat pe locul { $place }
final-lost = a rămas cu toate cele { $tokens }

hint-shed = În medie, așa scapi de cele mai multe jetoane.
hint-least-harm = În medie, așa primești cele mai puține jetoane.

pic-safe = A scăpat
