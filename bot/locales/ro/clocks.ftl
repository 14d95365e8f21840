clock-name = Ceas { $clock }
command-clock = Ceas pentru șah, dame sau țintar: minute+secunde pe mutare, ca 3+2, sau 3d+12h
no-unknown-clock = „{ $text }” nu este un ceas. Scrie minutele fiecărui jucător și secundele adăugate la o mutare, ca 3+2, sau zile și ore, ca 3d+12h.
no-clock-out-of-range = Un ceas pornește de la cel puțin { $seconds } de secunde și cel mult { $days } de zile, iar o mutare adaugă cel mult { $added } zile.
no-takes-no-clock = Doar șahul, damele și țintarul au ceas. Pentru acest joc alege un ritm: cel rapid are 30 de secunde pe tură.
