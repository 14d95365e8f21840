unrated-companions = -# Fără rating: mai mulți joacă pe același telefon

turn-on-phone = 👉 Joacă { $who }, pe telefon cu { $owner }
turn-of = 👉 Joacă { $who }
call-companion = { $who }, acum joacă { $name }.
alert-companion = { $who } e la rând la { $game }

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
