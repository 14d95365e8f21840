name = Președintele
aliases = Președinte
akin = Big Two
tagline = Bate cărțile de pe masă, ieși primul și ajungi președinte.
quick = Două runde în loc de cinci.
one-deal = O singură rundă, fără schimb de cărți.
differs = Față de jocul obișnuit, după un pas poți juca pe același teanc, jokerii nu țin locul altor cărți, iar schimbul se face de la sine.
rules =
    Între patru și șase jucători împart 54 de cărți și se întrec să scape de ele. De la mare la mic: **joker, 2, A, K, Q, J, 10 … 3**. Culorile nu contează, iar jokerii nu țin locul altor cărți.

    - Cine deschide pune **una sau mai multe cărți de aceeași valoare**.
    - Pe rând, fiecare zice pas sau pune **tot atâtea cărți de o valoare mai mare**. După un pas poți juca din nou pe același teanc.
    - Când toți ceilalți zic pas, ultimul care a jucat deschide un teanc nou. Dacă a ieșit deja, deschide următorul.

    Ordinea ieșirii dă titlurile și punctele: **Președinte** 3, **Vicepreședinte** 2, **Vicesărac** 1, **Sărac** 0. (Pentru ultimele două există și nume mai obraznice; vezi opțiunile.) În cinci sau în șase, cei de la mijloc sunt **Cetățeni** și nu schimbă nimic, iar punctele coboară de la 4 sau 5 la 0.

    Fiecare rundă următoare începe cu **schimbul**. Săracul îi dă Președintelui cele mai bune două cărți și le primește de la el pe cele mai slabe două; cei doi vice schimbă la fel câte o carte. Se iau cele mai mari și cele mai mici cărți primite la împărțire, așa că schimbul se face de la sine. Apoi deschide Săracul, care a și împărțit.

    Câștigă cine are **cele mai multe puncte** după cinci runde. La egalitate decide ultima rundă.

option-deals = Runde
option-titles = Titluri
option-titles-polite = Politicoase (Sărac)
option-titles-box = Obraznice (Fraier)

pass = Pas

to-lead = Deschide cu cărți de aceeași valoare.
to-beat = De bătut: { $cards } de la { $who }.
cannot-beat = Nu ai cu ce să bați.
final-level = { $points } · { $title } în ultima rundă
tie-break = La egalitate de puncte decide ultima rundă.

dealt = { $deals ->
    [1] Se împart cărțile.
   *[other] Începe runda { $number } din { $deals }.
}
swapped = { $count ->
    [1] { $who } și { $other } schimbă o carte.
   *[other] { $who } și { $other } schimbă două cărți.
}
handed = 🔒 { $who } primește { $got }, iar { $other } primește { $gave }.
played = { $who } joacă { $cards }.
passed = { $who } zice pas.
swept = { $who } deschide un teanc nou.
titled = { $who } ia titlul de **{ $title }** (+{ $points }).
summed-titled = Puncte pentru ieșire · { $gains }

no-not-in-hand = Poți folosi doar cărțile pe care le ai în mână.
no-must-lead = Cine deschide nu poate zice pas.
no-one-rank = Cărțile puse împreună trebuie să aibă aceeași valoare.
no-as-many = { $count ->
    [1] Pe teancul acesta se pune câte o carte.
   *[other] Pe teancul acesta se pun câte { $count } cărți.
}
no-too-low = Trebuie să pui o valoare mai mare. Doiul bate asul, iar jokerul bate doiul.

hint-out = Așa scapi de toate cărțile.
hint-save = Cărțile îți vor fi mai de folos mai târziu.
hint-unbeatable = Nimeni nu te poate bate, așa că tot tu deschizi.
hint-low = Scapă de cărțile mici cât poți.

pic-president = Președinte
pic-vice-president = Vicepreședinte
pic-citizen = Cetățean
pic-vice-pauper = Vicesărac
pic-pauper = Sărac
pic-vice-arsehole = Vicefraier
pic-arsehole = Fraier
pic-pass = Pas
pic-lead = Teanc nou
pic-total = Total
