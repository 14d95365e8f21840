# Jucăm împreună: o masă lentă merge live cât timp sunt toți de față.

more-together = Jucăm împreună
meeting-intro =
    Când să fie toți aici? Îi chem pe cei care sunt de acord. Cine pleacă mai devreme nu pierde nimic.
    -# Orele sunt în { $zone }. Poți schimba din `/settings timezone:`.
meeting-now = Acum
meeting-later = Mai târziu…
meeting-today = Azi, { $time }
meeting-tomorrow = Mâine, { $time }
meeting-withdraw = Nu pot veni
meeting-here = Sunt aici
meeting-stage-planned = 📅 Jucăm împreună pe { $time }? Vin: { $who }
meeting-stage-now = 📅 Jucăm împreună acum? Vin: { $who }
meeting-stage-gathering = 📅 Jucăm împreună de îndată ce sunt toți aici.
meeting-stage-live = ⚡ Sunt toți aici.
meeting-declined = -# Nu pot veni: { $who }
done-meeting = ✓ Ceilalți văd asta pe masă.
note-meeting-off = 📅 { $who } nu poate veni, așa că întâlnirea se anulează.
no-time-passed = Ora aceea a trecut. Alege alta din **Mai mult** › **Jucăm împreună**.
call-invited = { $who }, jucăm împreună?
call-meeting = { $who }, e timpul să jucăm împreună.
alert-invited = O invitație să jucați { $game } împreună
alert-meeting = E timpul să jucați { $game } împreună
