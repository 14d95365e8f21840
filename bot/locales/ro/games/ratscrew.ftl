name = Bătălia egipteană
aliases = Egipteana, Războiul egiptean, Ratscrew
akin = Război
tagline = Plătește figurile, bate perechile și câștigă tot pachetul.
differs = Față de jocul obișnuit, asul e o carte oarecare, se bat doar perechile, iar cine a ieșit nu mai intră.
rules =
    Toate cărțile se împart cu fața în jos și se întorc singure pe teanc. Câștigă cine le strânge pe toate.
    - Un **valet** cere o carte de la următorul jucător, o **damă** două, un **popă** trei. Asul este o carte obișnuită.
    - Dacă printre ele apare o figură, cererea trece la următorul. Dacă nu, sau dacă datornicul rămâne fără cărți, teancul îl ia cine a pus ultima figură.
    - **Două cărți de aceeași valoare la rând:** cine bate primul ia teancul, chiar și în timpul unei cereri.

    Teancul intră sub cărțile câștigătorului, care începe din nou. Fără cărți ieși din joc, de îndată ce ultima ta carte nu mai poate câștiga nimic. După 1.000 de cărți întoarse, câștigă cine are cele mai multe.
    - **În direct:** o carte se întoarce la fiecare două secunde. La o pereche, apasă **Bate** în acest răstimp. Contează ora pusă de Discord pe apăsare, nu când ajunge ea. Dacă bați greșit, pui o carte sub teanc.
    - **Duel:** jocul se oprește la fiecare pereche. Pornește-ți testul privat când vrei și apasă valoarea cerută. Cel mai rapid răspuns corect ia teancul. Ai o singură încercare: pierzi dacă greșești sau dacă răspunzi sub o jumătate de secundă ori peste zece.

    Dacă nimeni nu câștigă perechea, jocul continuă. La egalitate câștigă primul jucător de după cel care a întors cartea. Dacă un duel s-ar încheia înainte de prima pereche, cărțile se împart din nou.
quick = Câștigă cine are cele mai multe cărți după ce s-au întors 150.
option-slaps = Cum se bate
option-slaps-live = În direct: toți privesc și bat
option-slaps-duel = Duel: un test de reacție privat la fiecare pereche

ready = Sunt gata
slap = Bate!
slap-now = Bate cartea aceasta
slap-late = Bate cartea dinainte
begin = Pornește testul

card-count = { $count ->
        [one] o carte
        [few] { $count } cărți
       *[other] { $count } de cărți
    }
is-out = a ieșit
seconds = { NUMBER($seconds, minimumFractionDigits: 3) } s
fault-wrong = greșit
fault-early = prea devreme
fault-slow = prea târziu

live-how = Cărțile pornesc când toți sunt gata. Bate doar la **două cărți de aceeași valoare la rând**: dacă bați greșit, plătești o carte.
turns-left = De întors: { $count }.
time-up = S-a întors ultima carte, deci câștigă cine are cele mai multe.
pair-up = **Pereche: { $cards }!** Cel mai rapid ia teancul.
duel-how = Pornește, apoi apasă repede valoarea arătată. O singură încercare!
find = Bate { $rank }!
your-attempt = Rezultatul tău: **{ $result }**. Rămâne secret până răspund toți.

raced = ⏱️ { $rank }–{ $rank } · { $tries }
missed = Nimeni nu bate { $rank }–{ $rank }.
took = { $by ->
        [slap] ✋ { $who } bate și ia { card-count }.
        [demand] 👑 { $who } încasează { card-count } cu o figură.
       *[last] { $who } rămâne cu teancul: { card-count }.
    }
summed-took = Teancuri luate · { $gains }
summed-collected = 👑 Câștigate cu figuri · { $gains }
burned = 🙈 { $who } bate greșit și plătește o carte.
summed-burned = Bătăi greșite · { $gains }
went-out = { $who } nu mai are cărți și iese din joc.
resumed = Jocul se reia de unde a rămas.

alt-pile = Teancul are { card-count } și se termină cu { $cards }.
alt-no-pile = Teancul este gol.
alt-demand = { $payer } mai are de dat { card-count } pentru { $claimant }.

pic-ready = Gata
pic-get-ready = Pregătiți-vă!
pic-pair = Pereche!
pic-find = Bate această valoare!
pic-owes = De dat
pic-out = A ieșit
pic-done = Gata
pic-pile = Teancul

no-not-begun = Cărțile pornesc după ce toți apasă „Sunt gata”.
no-card-gone = Prea târziu: cartea aceea a trecut. Nu te costă nimic.
no-second-test = Testul tău a început deja și nu se poate da de două ori. Răspunde acum.
no-test-first = Mai întâi pornește testul.
