unrated-companions = -# Fără rating: mai mulți joacă pe același telefon

turn-on-phone = 👉 Joacă { $who }, pe telefon cu { $owner }
turn-of = 👉 Joacă { $who }
call-companion = { $who }, acum joacă { $name }.
alert-companion = { $name } e la rând la { $game }

pass-the-phone = 📱 Dă telefonul mai departe: urmează { $who }.
cards-hidden = 📱 Cărțile sunt ascunse. Cine vrea să se uite?
cards-hidden-orders = 📱 Cărțile sunt ascunse. Cine vrea să se uite sau să lase o instrucțiune?
screen-of = Pentru { $who }
i-am = Sunt { $who }
hide-cards = Ascunde cărțile
no-pass-the-phone = Pe telefonul acesta joacă mai mulți, așa că s-ar vedea cărțile cuiva. Apasă **Mâna mea** și continuă de acolo.
sure-resign-shared = { $who } cedează la **{ $game }**? Iese pe ultimul loc și nu se mai poate răzgândi.
sure-resign-shared-yes = Da, cedează
sure-leave-shared = Pleci de la **{ $game }**? Calculatorul preia toate locurile de pe telefonul tău, care ies ultimele dacă nu le iei înapoi.
sure-leave-shared-yes = Da, plec

add-companion = Adaugă pe cineva pe telefonul meu
companion-name = Numele
companion-note = Ajunge un prenume sau o poreclă. Îl vede toată masa.
companion-earlier = Data trecută: { $names }
companions-seated = ✓ Pe telefonul tău: { $names }.
on-phone = pe telefon cu { $owner }
lobby-unrated-companions = Fără rating: mai mulți pe un telefon
no-join-first = Apasă întâi **Intră**. Apoi îi poți adăuga pe cei care joacă pe telefonul tău.
no-phone-full = Pe un telefon e loc pentru tine și încă { $most }.
no-companion-name = Un nume are nevoie de o literă sau o cifră și poate avea cel mult { $longest } de caractere.
no-companion-name-taken = Aici este deja cineva cu numele **{ $name }**. Alege alt nume.
no-companions-cannot-race = Bătaia în direct este o întrecere, așa că fiecare are nevoie de telefonul său. Alege **Duel** din **Opțiuni**.
