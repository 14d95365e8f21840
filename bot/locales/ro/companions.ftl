unrated-companions = -# Fără rating: mai mulți joacă pe același telefon

turn-on-phone = 👉 Joacă { $who }, pe telefon cu { $owner }
turn-of = 👉 Joacă { $who }
call-companion = { $who }, acum joacă { $name }.
alert-companion = { $who } e la rând la { $game }

pass-the-phone = 📱 Dă telefonul mai departe: urmează { $who }.
cards-hidden = 📱 Cărțile sunt ascunse. Cine vrea să se uite?
i-am = Sunt { $who }
hide-cards = Ascunde cărțile
no-pass-the-phone = Pe telefonul acesta joacă mai mulți, așa că s-ar vedea cărțile cuiva. Apasă **Mâna mea** și continuă de acolo.
sure-resign-seat = { $who } cedează la **{ $game }**? Iese pe ultimul loc și nu se mai poate răzgândi.
sure-resign-seat-yes = Da, cedează
