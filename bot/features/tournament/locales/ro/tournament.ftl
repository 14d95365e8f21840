# Turnee.

command-tournament = Deschide un turneu de la 3 la 128 de persoane sau adu-i clasamentul aici
command-tournament-game = Jocul; fără el vezi turneul în desfășurare
command-tournament-format = Cine cu cine joacă; sistem elvețian dacă nu alegi
command-tournament-rounds = Câte runde are un turneu elvețian
command-tournament-start = Când începe singur, de exemplu 18:00, 3 zile sau 2027-03-14 18:00
command-tournament-days = Câte zile poate dura o rundă
command-tournament-quick = Se joacă partide rapide, chiar dacă începe singur
system-swiss = Sistem elvețian
system-round-robin = Fiecare cu fiecare
system-knockout = Eliminatoriu

tournament-title-swiss = { $game }: turneu în sistem elvețian
tournament-title-round-robin = { $game }: turneu fiecare cu fiecare
tournament-title-knockout = { $game }: turneu eliminatoriu
tournament-table-named = -# 🏆 { $name } · runda { $round }
tournament-table-swiss = -# 🏆 Turneu în sistem elvețian · runda { $round }
tournament-table-round-robin = -# 🏆 Turneu fiecare cu fiecare · runda { $round }
tournament-table-knockout = -# 🏆 Turneu eliminatoriu · runda { $round }
tournament-about-swiss = Toți joacă în fiecare rundă, cu adversari de punctaj apropiat.
tournament-about-round-robin = Fiecare joacă cu fiecare.
tournament-about-knockout = Cei mai buni din fiecare partidă merg mai departe, până rămâne unul.
tournament-teams = Doi care intră unul după altul fac echipă până la sfârșit.
tournament-no-threads = -# Toate mesele se deschid chiar aici, fiindcă nu pot crea fire în acest canal.
tournament-rounds = { $rounds ->
    [one] o rundă
    [few] { $rounds } runde
   *[other] { $rounds } de runde
}
tournament-organiser = organizat de { $who }
tournament-entrants = **Înscriși: { $count }**
tournament-starts = -# Începe pe { $time } sau când hotărăște organizatorul.
tournament-too-few = Nu s-au înscris la timp măcar trei persoane, așa că nu a început.
tournament-cancelled = ⚖️ Organizatorul a anulat acest turneu.

tournament-progress-swiss = **Runda { $round } din { $rounds }**
tournament-progress-round-robin = **Jucate: { $played } din { $matches }**
tournament-progress-knockout = **Runda { $round }**
tournament-under-way = { $count ->
    [one] -# O partidă este în desfășurare.
    [few] -# { $count } partide sunt în desfășurare.
   *[other] -# { $count } de partide sunt în desfășurare.
} Următorul termen: { $time }.
tournament-held = O partidă așteaptă să înceapă, fiindcă un jucător sau serverul are prea multe deschise.
tournament-more = … și încă { $count }
tournament-withdrawn = s-a retras
tournament-absent = a lipsit de la o partidă
tournament-removed = în afara turneului, prin decizie
tournament-idle = nu a făcut nicio mutare
tournament-legend = -# La puncte egale decide { $names }.
tournament-about-buchholz = Buchholz (BH)
tournament-about-sonneborn_berger = Sonneborn-Berger (SB)
tournament-about-direct_encounter = rezultatul direct (RD)
tournament-mark-buchholz = BH { $value }
tournament-mark-sonneborn_berger = SB { $value }
tournament-mark-direct_encounter = RD #{ $value }
tournament-round = Runda { $round }
tournament-round-short = R{ $round }
tournament-latest = Recente
tournament-points-short = Pct.
tournament-final = ### Clasament final
tournament-won = 🏆 { $who } { $count ->
    [one] câștigă turneul!
    [few] împart primul loc!
   *[other] împart primul loc!
}
tournament-many = { $count ->
    [few] { $count } participanți
   *[other] { $count } de participanți
}
tournament-no-winner = Nu a rămas nimeni care să-l câștige.
tournament-ruled-win = -# ⚖️ Runda { $round }: organizatorul a hotărât că { $who } câștigă.
tournament-ruled-draw = -# ⚖️ Runda { $round }: organizatorul a declarat remiză partida dintre { $who }.
tournament-ruled-forfeit = -# ⚖️ Runda { $round }: organizatorul a hotărât că { $who } pierde prin forfait.
tournament-ruled-removal = -# ⚖️ Organizatorul a scos din turneu pe { $who }.
tournament-earlier-rulings = -# ⚖️ Decizii mai vechi ale organizatorului: { $count }. Sunt marcate în rezultatele descărcate.
alert-tournament = { $title }. S-a încheiat și ești pe podium!

tournament-my-match = Partida mea
tournament-withdraw = Mă retrag
tournament-standings = Tot clasamentul
tournament-pairings = Împerecheri
tournament-download = Descarcă rezultatele
tournament-organise = Organizează
tournament-own-match = -# 🏆 Partida se încheie cel târziu pe { $time }.{ $others ->
    [0] {""}
   *[other] {" "}Mai ai încă { $others } în acest turneu; le vezi cu `/matches`.
}
tournament-wait = Acum nu ai nicio partidă. Te chem când începe următoarea.
tournament-bye = În runda aceasta stai, ceea ce contează ca o victorie.
tournament-may-return = Apasă **Intră** ca să revii.
tournament-you-missed = Ai lipsit de la o partidă, așa că nu mai primești altele.
tournament-all-played = Nu mai ai partide de jucat.
tournament-out = Ai ieșit din turneu. Mulțumim că ai jucat!
tournament-opening = Partida ta începe în curând, dacă nu ai prea multe deschise; le vezi cu `/matches`.
tournament-needs-partner = Joci de îndată ce se mai înscrie cineva, care îți va fi partener.
tournament-late = ✓ Joci începând cu următoarea împerechere.
sure-withdraw = Pierzi partidele pe care le joci acum și nu mai primești altele. Rezultatele tale rămân.
sure-withdraw-yes = Da, mă retrag
tournament-elsewhere = Clasamentul turneului este în { $channel }.

tournament-panel =
    ### Organizare
    După start, toți văd sub clasament ce schimbi.
tournament-pick-match = Decide sau corectează o partidă
tournament-pick-result = Alege rezultatul
tournament-places = Locuri: { $places }
tournament-rule-win = { $who } câștigă
tournament-rule-forfeit = { $who } pierde prin forfait
tournament-rule-draw = Remiză
tournament-remove = Scoate un participant
tournament-remove-intro = Cine este ales pierde partidele deschise și nu mai primește altele.
tournament-cancel = Anulează turneul
sure-tournament-cancel = Partidele lui deschise se închid, iar anularea este definitivă.
sure-tournament-cancel-yes = Da, anulează-l

tournament-result-bye = stă
tournament-result-playing = în joc
tournament-result-later = începe în curând
tournament-result-forfeit = { $score } prin forfait

tournament-setting-up =
    ### { $title }
    Le poți schimba până la start.
tournament-seeding-rating = Ordinea de start după rating
tournament-seeding-draw = Ordinea de start trasă la sorți
tournament-seeding-listed = Ordinea de start ca în listă
tournament-round-days = { $days ->
    [one] cel mult o zi pe rundă
    [few] cel mult { $days } zile pe rundă
   *[other] cel mult { $days } de zile pe rundă
}
tournament-details = Nume și zile
tournament-details-duel = Nume și ceas
tournament-field-name = Nume
tournament-field-name-note = De exemplu Cupa de primăvară. Apare pe fiecare masă.
tournament-field-clock = Ceas
tournament-field-clock-note = De exemplu 10+5 sau 3d+12h. Lasă gol pentru un termen la fiecare mutare.
tournament-field-days = Câte zile poate dura o rundă
tournament-field-days-note = Lasă gol și runda va fi destul de lungă pentru partidele ei.
no-tournament-days = „{ $text }” nu este un număr de zile între 1 și { $most }.
tournament-arrange = Schimbă ordinea
tournament-order = ### Ordinea de start
tournament-pick-seed = Cine are numărul { $number }?
tournament-order-done = Gata
tournament-invitation = ✉️ { $who } te invită: **{ $title }**
tournament-go-to-board = Vezi turneul
tournament-entered = ✓ Te-ai înscris. Te chem când începe prima ta partidă.

page-organisers = Turnee
organisers-intro = Cine poate deschide un turneu? Administratorii pot oricând și pot organiza orice turneu.
organisers-everyone = Oricine
organisers-managers = Doar administratorii
organisers-role = Rolul { $role }

no-tournament-none = Aici nu este deschis niciun turneu. Alege un joc ca să deschizi unul: `/tournament game:șah`.
no-tournament-over = Turneul acela s-a încheiat.
no-tournament-signing-up = Turneul acela încă nu a început.
no-tournament-playing = Turneul acela a început.
no-tournament-stale = Turneul a mers mai departe, așa că nu s-a schimbat nimic.
no-tournament-entered = Ești deja în acest turneu.
no-tournament-not-entered = Nu ești în acest turneu.
no-tournament-closed = Turneul nu mai are nicio rundă în care să poți intra.
no-tournament-all-entered = Toți cei aleși s-au înscris deja.
no-tournament-side-left = Nu mai este în turneu, așa că nu poate merge în runda următoare.
no-tournament-full = Turneul este plin, cu { $limit } de persoane.
no-tournament-too-few = Un turneu are nevoie de trei persoane. Mai trebuie să se înscrie: { $missing }.
no-tournament-too-late = Runda următoare a pornit de la acel rezultat, așa că nu mai poate fi schimbat astfel.
no-tournament-limit = Serverul are { $limit } turnee deschise, adică limita.
no-not-organiser = Doar organizatorul sau un administrator al serverului poate face asta.
no-may-not-organise = Nu poți deschide turnee aici. Un administrator alege cine poate, cu `/admin`.
no-moment = Nu înțeleg „{ $moment }” ca moment din următoarele { $days } de zile. Încearcă `18:00`, `2 ore`, `3 zile` sau `2027-03-14 18:00`.
