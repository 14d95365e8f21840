name = Oh Hell
aliases = Whist, Whist românesc
akin = Wizard
tagline = Spune câte levate vei lua, apoi ia exact atâtea.
quick = Cinci runde, cu 1, 2, 3, 4 și 5 cărți.
differs = Față de whistul românesc, se joacă cu tot pachetul, iar fiecare levată valorează 5 puncte, în plus sau în minus.
rules =
    {""}**Ia exact atâtea levate câte ai anunțat.** Câștigă cine are cele mai multe puncte.

    {""}**Rundele**
    - Se începe cu câte o carte, se urcă până se împarte tot pachetul, apoi se coboară la una. Se împarte pe rând, spre stânga.
    - Următoarea carte din pachet arată **atuul**. Runda cea mai mare se joacă o singură dată, fără atu.
    - Ca pachetul să se împartă egal, în trei se scoate 2♣, în cinci 2♣ și 2♦, iar în șase toți doiarii.

    {""}**Anunțurile**
    - Începând din stânga celui care împarte, fiecare anunță un număr de levate.
    - Cine împarte anunță la urmă și **nu are voie să facă suma anunțurilor egală** cu numărul levatelor. Cineva trebuie să greșească!

    {""}**O levată**
    - Deschide jucătorul din stânga celui care împarte. Asul e cel mai mare.
    - Răspunde la culoare. Dacă nu o ai, **trebuie să tai cu atu**. Dacă nu ai nici atu, joacă orice carte.
    - Levata o ia cel mai mare atu sau, în lipsa lui, cea mai mare carte din culoarea cerută. Cine o ia o deschide pe următoarea.

    {""}**Punctajul**
    - Un anunț exact aduce **5 puncte de levată și încă 5**: 5 pentru zero levate, 15 pentru două.
    - Altfel **pierzi 5** pentru fiecare levată în plus sau în minus.

dealt = { $who } împarte câte { $size ->
    [one] o carte
    [few] { $size } cărți
   *[other] { $size } de cărți
} și întoarce atuul: { $turned }.
dealt-all = { $who } împarte tot pachetul, câte { $size } cărți. Se joacă fără atu.
bid = { $who } anunță { $count }.
bid-label = Anunț { $count }
bids-so-far = Levate în joc: { $size }. Anunțate până acum: { $total }.
bids-in-all = Levate în această rundă: { $size }. Anunțate în total: { $total }.
forbidden-bid = Ultimul anunț nu poate fi { $bid }.
standing = { $points } · { $won } din { $bid }
final = { $points } · anunțuri exacte: { $made } din { $deals }
result = { $points } (a anunțat { $bid }, a luat { $won })

no-bids-add-up = Ultimul anunț nu poate fi { $bid }: suma anunțurilor ar fi { $size }, cât numărul levatelor.
no-bid-first = Toată lumea anunță înainte să se joace prima carte.
no-bid-range = Anunță un număr de la 0 la { $size }.
no-bids-closed = Anunțurile s-au încheiat. Joacă o carte.

hint-bid = Cu aceste cărți, anunțul acesta aduce cel mai bun scor mediu: cam { $points }.

pic-bids = Anunțuri
pic-bid = Anunț
