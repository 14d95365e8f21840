clock-name = Ceas { $clock }
command-clock = Ceas pentru șah, dame sau moară: minute+secunde pe mutare, ca 3+2, sau 3d+12h
no-unknown-clock = „{ $text }” nu este un ceas. Scrie minutele fiecărui jucător și secundele adăugate la o mutare, ca 3+2, sau zile și ore, ca 3d+12h.
no-clock-out-of-range = Un ceas pornește de la cel puțin { $seconds } de secunde și cel mult { $days } de zile, iar o mutare adaugă cel mult { $added } zile.
no-takes-no-clock = Doar șahul, damele și moara au ceas. Pentru acest joc alege un ritm: cel rapid are 30 de secunde pe tură.
clock-standing = ⏱️ { $time }
clock-days = { $days } z { $hours } h
ended-flag = ### 🏁 Timpul a expirat
flag-is-draw = -# Remiză, fiindcă adversarul nu poate da mat.
pace-fast = Rapid: 30 de secunde pe tură

note-covered = ⏰ { $who } a ratat o tură. Un calculator joacă până apasă **Am revenit**.
call-covered = { $who }, un calculator joacă în locul tău. Apasă **Am revenit** ca să-ți reiei locul.
alert-covered = Un calculator joacă în locul tău la { $game }. Apasă „Am revenit” ca să-ți reiei locul

more-nudge = Dă-i un ghiont
call-nudge = 👋 { $who }, masa te așteaptă.
alert-nudge = Masa te așteaptă la { $game }
done-nudge = ✓ Trimit o notificare, dacă setările și orele de liniște o permit.
no-nobody-to-nudge = Nu ai cui să-i dai un ghiont. Fiecare jucător poate primi unul pe tură.

clock-other = Alt ceas…
clock-title = Ceas
clock-field = Minute de jucător + secunde pe mutare
clock-note = De exemplu 3+2, sau 3d+12h pentru zile și ore

auto-roll = Aruncă automat
done-auto-roll = ✓ Arunc pentru tine și mut când ai o singură mutare. Poți opri asta din **Mai mult**.

invite-call = Invită-i pe cei din apel
no-nobody-in-call = Nu văd în acest apel pe altcineva pe care să-l pot invita.
no-call-too-big = În apel sunt mai multe persoane decât locuri libere. Alege invitații din meniu.
