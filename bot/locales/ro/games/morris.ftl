name = Moara
aliases = Țintar, Mills, Morris, Nine Men’s Morris
tagline = Pune trei piese în linie și ia una de la adversar.
rules =
    Fă **mori** ca să iei piesele adversarului. Fiecare are nouă piese, iar albul începe.
    - Întâi **așezați** piesele pe rând, fiecare pe un punct liber.
    - Apoi **mutați** câte o piesă, de-a lungul unei linii, pe punctul liber vecin.
    - Trei piese ale tale pe aceeași linie fac o **moară**. Când o închizi, iei o piesă adversă care nu este într-o moară. Dacă toate sunt în mori, iei oricare. Cu două mori deodată iei tot o singură piesă.
    - Poți deschide o moară și o poți închide din nou mai târziu, ca să iei încă o piesă.
    - Când mai ai trei piese, poți **sări** pe orice punct liber.
    - Dacă rămâi cu două piese sau fără mutări, ai **pierdut**.

    Este **remiză** când o poziție apare de trei ori sau după câte 50 de mutări fără moară, cu tot cu așezarea pieselor. Cu opțiunea **diagonale** sunt unite și colțurile, iar pe cele patru linii se pot face mori.

    Punctele se numesc cu o literă și o cifră, ca d2. O mutare cu × face o moară și arată piesa pe care o ia. Apasă o mutare sau scrie `/move d2`, `a1 d1` ori `a1 d1 x g7`.
option-diagonals = Diagonale
option-diagonals-off = Fără: 16 mori
option-diagonals-on = Cu: colțurile sunt unite, 20 de mori

typed-man = piesă, o piesă, pun, pune, așez, așază, moară, sar, sare

moved = { $who } { $deed }.
places = așază o piesă pe { $target }
slides = mută de la { $origin } la { $target }
with-mill = { $deed }, face o moară și ia piesa de pe { $taken }
ended-two-men = Cealaltă tabără a rămas cu două piese: { $who } câștigă.
ended-blocked = Cealaltă tabără nu mai poate muta: { $who } câștigă.
ended-no-progress = Câte cincizeci de mutări fără moară: remiză.

men = { $count } piese
in-hand = { $count } de așezat
layout = Liniile sunt { $lines }.
to-place = Așază o piesă.
to-slide = Mută o piesă cu un pas.
to-fly = Cu trei piese rămase, poți sări oriunde.
mill-on-offer = × face o moară și ia piesa aceea.
unless-mill = nu se face nicio moară

no-off-board = Acesta nu este un punct al tablei. Punctele se numesc a1, d2, g7 și așa mai departe.
no-place-first = Așază toate piesele înainte să muți vreuna.
no-all-placed = Ai așezat toate piesele. Spune ce piesă muți și pe ce punct liber, de exemplu a1 d1.
no-not-your-piece = Nu ai nicio piesă pe { $square }.
no-occupied = Punctul { $square } nu este liber.
no-too-far = O piesă merge de-a lungul unei linii, pe punctul vecin, iar { $target } nu este lângă { $origin }.
no-no-mill = Mutarea nu face o moară, deci nu ia nicio piesă.
no-name-a-man = Mutarea face o moară. Spune ce piesă iei: { $moves }
no-no-enemy = Pe { $square } nu este nicio piesă adversă.
no-in-a-mill = Piesa de pe { $square } este la adăpost într-o moară. Ia una care nu este.

hint-mill = Face o moară.
hint-blocks = Blochează o linie pe care adversarul are două piese.
hint-opens = Deschide o moară, ca să o poți închide din nou.
