trick-played = { $who } joacă { $card }.
trick-took = { $penalty ->
    [0] { $who } ia levata cu { $card }.
    [few] { $who } ia levata cu { $card }: { $penalty } puncte de penalizare.
   *[other] { $who } ia levata cu { $card }: { $penalty } de puncte de penalizare.
}
trick-scored = Puncte: { $scores }.
summed-took = Levate · { $gains }
summed-scored = { $count ->
    [1] Runda s-a încheiat
   *[other] Runde încheiate: { $count }
} · { $gains }
trick-deal = Runda { $number } din { $deals }.
trick-trump = Atu: { $suit }.
trick-no-trump = Fără atu.
trick-led = Se cere { $suit }.
trick-must-follow = Răspunde la culoare: { $suit }.
trick-must-trump = Nu ai { $suit }, deci trebuie să tai cu atu.
trick-free = Nu ai { $suit }, deci poți juca orice carte.
trick-hand = Cărțile tale: { $cards }.
trick-now = Pe masă: { $cards }; conduce { $best }.
trick-last = Ultima levată: { $cards }; a câștigat { $best }.
trick-gone = Jucate: { $suits }.
trick-shown-out = Fără { $suit }: { $seats }.
trick-over = Foaia de scor finală.
trick-points = { $points ->
    [one] { $points } punct
    [few] { $points } puncte
   *[other] { $points } de puncte
}

no-trick-not-held = Nu ai această carte în mână.
no-trick-follow = Trebuie să răspunzi la culoare: joacă { $suit ->
    [C] o treflă
    [D] un caro
    [H] o cupă
   *[S] o pică
}.
no-trick-trump = Nu ai culoarea cerută, deci trebuie să tai cu atu: joacă { $suit ->
    [C] o treflă
    [D] un caro
    [H] o cupă
   *[S] o pică
}.

hint-trick-only = Este singura carte pe care o poți juca.
hint-trick-lead = În medie, este cea mai bună deschidere, după cum pot fi împărțite celelalte cărți.
hint-trick-take = Ia levata, iar tu o deschizi pe următoarea.
hint-trick-ahead = Bate cărțile jucate până acum.
hint-trick-duck = Lasă levata altcuiva.
hint-trick-discard = Nu ai culoarea cerută, iar de cartea aceasta e cel mai bine să scapi.

pic-trick-deal = Runda
pic-trick-last = Ultima levată
pic-trick-gone = Jucate
pic-trick-trump = Atu
pic-trick-no-trump = Fără atu
pic-trick-total = Total
