name = Optari
aliases = Optari nebuni
akin-twos-stack = Uno
aliases-twos-stack = Macao, Macaua
tagline = Potrivește culoarea sau valoarea și scapă primul de cărți.
quick = O singură rundă în loc de cinci.
differs = Față de Macao, primești opt cărți, optarul alege culoarea, iar cărțile de tras nu se dau mai departe.
rules =
    Fiecare primește opt cărți și se întoarce una; dacă e specială, se pune sub pachet. Scapă de cărțile tale înaintea celorlalți.

    Când îți vine rândul, pui **o carte de culoarea celei de deasupra**, **una sau mai multe de aceeași valoare cu ea**, un **optar** sau un **joker**. Dacă nu poți, tragi o carte și o joci dacă se potrivește. Când se termină pachetul, se amestecă toate cărțile jucate, în afară de cea de deasupra.

    - **8** merge peste orice și alege culoarea.
    - **2** îl pune pe următorul să tragă două cărți și să stea o tură. Nu se dă mai departe.
    - **Jokerul** face la fel, merge peste orice și lasă culoarea cum era.
    - **Asul** schimbă sensul (în doi nu face nimic).
    - **Valetul** îl sare pe următorul.
    - **7** îți dă voie să joci din nou.

    Dintre mai multe cărți o alegi pe cea de deasupra și doar ea are efect. Și ultima carte are efect, dar cu un ultim 7 pur și simplu ieși.

    Când rămâi cu o singură carte, alege butonul cu **Carte!** Dacă uiți, oricine te poate **prinde** până joacă următorul. Atunci toți cei cu mai mult de o carte îți dau câte una, la alegerea lor; cine rămâne astfel cu una nu trebuie să anunțe.

    Cine iese primește **−10**. Cărțile rămase în mână se adună: jokerul 50, asul 40, popa, dama și valetul 10, celelalte cât scrie pe ele. Dacă nimeni nu mai poate juca sau trage, se numără cărțile rămase. **Câștigă cine are cele mai puține puncte după cinci runde.**
rules-also-twos-stack = **Regula casei: cărțile de tras se adună.** La un 2 sau la un joker poți răspunde cu orice 2 sau joker: se adaugă două cărți și toate merg mai departe. Cine nu răspunde le trage și stă o tură. La ultima carte a cuiva nu se răspunde.
rules-also-draw-until = **Regula casei: tragi până se potrivește o carte**, nu doar una, apoi o joci.

option-twos = Doiari și jokeri
option-twos-box = Tragi două, fără răspuns
option-twos-stack = Se adună: răspunzi cu un 2 sau un joker
option-draw = Când nu ai carte potrivită
option-draw-one = Tragi o carte
option-draw-until = Tragi până se potrivește una

card-count = { $count ->
    [one] o carte
    [few] { $count } cărți
   *[other] { $count } de cărți
}
draw = Trage o carte
draw-until = Trage până se potrivește una
draw-stacked = Trage { card-count }
typed-draw = trage
pass = Pas
catch = Prinde: n-a zis „Carte!”
call = Carte!
give = Dă { $card }
on-top = { $under } + { $top } deasupra
eights-to = { $count ->
    [1] 8
   *[other] { $count } optari
} → { $suit }
any-suit = alege culoarea
back = Înapoi
pick-gift = Dă o carte
pick-several = Joacă mai multe cărți

upcard = Deasupra este { $card }.
suit = Culoarea este { $suit }.
owed = Fiecare dă o carte pentru { $who }.
stacked = { $who } trage { card-count } sau le dă mai departe cu un 2 ori un joker.
advice-draw = Nu se potrivește nimic.
advice-pass = Nu poți juca, așa că zi pas.
alt-table = Cărți în pachet: { $stock }. Jocul merge mai departe spre { $next }.

dealt = { $deals ->
    [1] Se împart cărțile și se întoarce { $card }.
   *[other] Runda { $number } din { $deals }: se întoarce { $card }.
}
played = { $who } joacă { $cards }.
named = { $who } joacă { $cards } și cere { $suit }.
drew = { $penalty ->
    [true] { $who } trage { $count } și stă o tură.
   *[false] { $who } trage { card-count }.
}
received = 🔒 { $who } primește { $cards }.
passed = { $who } zice pas.
again = { $who } joacă din nou.
skipped = { $who } stă o tură.
reversed = Se schimbă sensul.
reshuffled = Cărțile jucate se amestecă într-un pachet nou.
caught = { $who } observă că { $other } n-a zis „Carte!”
gave = { $other } primește o carte de la { $who }.
went-out = { $who } iese!
blocked = Nimeni nu mai poate juca sau trage.
scored = Câștigă cine are cele mai puține puncte. { $scores }.
scored-out = { $points } pentru ieșire
scored-cards = { $points } din cărțile rămase

no-catch-yourself = Nu te poți prinde pe tine.
no-nobody-to-catch = Acum nu ai pe cine să prinzi.
no-give-first = Mai întâi dă-i o carte jucătorului prins.
no-not-in-hand = Poți folosi doar cărțile pe care le ai în mână.
no-must-play = Ai o carte potrivită, deci trebuie să joci.
no-answer-or-draw = Răspunde cu un 2 sau un joker, ori trage { card-count }.
no-must-draw = Trage o carte înainte să zici pas.
no-one-draw = Tragi o singură carte pe tură.
no-nothing-to-draw = Nu mai este nicio carte de tras.
no-several = Poți pune mai multe cărți doar dacă toate au valoarea celei de deasupra.
no-does-not-fit = Potrivește culoarea sau valoarea cărții de deasupra, ori pune un optar sau un joker.
no-early-call = Zici „Carte!” doar când rămâi cu o singură carte.
no-name-a-suit = Cere o culoare odată cu optarul, de exemplu „8 pică”.
no-only-eights-name = Doar optarul alege culoarea.

hint-catch = Cineva a rămas cu o carte și n-a anunțat.
hint-gift = De cartea aceasta e cel mai bine să scapi.
hint-out = Așa scapi de toate cărțile.
hint-answer = Așa dai cărțile de tras mai departe.
hint-attack = Următorul jucător este aproape să iasă.
hint-several = Scapi de { $count } cărți deodată.
hint-again = După un 7 joci din nou.
hint-costly = Cartea aceasta te-ar costa { $points } de puncte.
hint-lacking = Următorului jucător i-a lipsit culoarea aceasta.
hint-long-suit = Mai ai cărți de culoarea aceasta.

pic-caught = Te-am prins!
pic-total = Total
