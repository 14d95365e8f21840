duel-back = Înapoi
duel-white = Albul
duel-black = Negrul
duel-side = { $side }: { $pieces }.
duel-to-move = { $side } este la mutare.
duel-last = Ultima mutare: { $move }.
summed-moved = Piese luate · { $gains }
duel-nothing = nimic
duel-ended-repetition = Aceeași poziție pentru a treia oară: remiză.
duel-draw-near = { $moves ->
    [one] Este remiză peste o mutare
    [few] Este remiză peste { $moves } mutări
   *[other] Este remiză peste { $moves } de mutări
}, dacă { $unless }.
duel-won = 1 punct pentru victorie
duel-drew = ½ punct pentru remiză
duel-lost = 0 puncte
hint-duel-wins = { $moves ->
    [one] Câștigă pe loc.
    [few] Câștigă forțat în cel mult { $moves } mutări.
   *[other] Câștigă forțat în cel mult { $moves } de mutări.
}
hint-duel-gains = Ar trebui să aducă un avantaj în câteva mutări.
no-duel-premove = Nu ai putea juca asta după nicio mutare a adversarului.

typed-filler = la, de, din, pe, în, spre, cu, și, apoi, mut, mută, merge, joc, joacă, fac, te rog
typed-takes = ia, iau, bate, capturează, capturez, mănâncă, sare, sar, sare peste

option-variant = Reguli
option-position = Poziția de start (FEN, link sau mutări)
no-position-unreadable = Poziția nu este un FEN valid.
no-position-link = Linkul nu conține o poziție, iar eu nu deschid linkuri. Lipește FEN-ul sau mutările.
no-position-unsupported = Jocul acesta nu poate începe de la un FEN.
no-position-over = În poziția aceasta partida este deja încheiată.
no-position-material = Poziția este imposibilă: o tabără are mai multe piese decât ar putea avea.
no-position-kings = Poziția este imposibilă: fiecare tabără trebuie să aibă exact un rege.
no-position-pawns = Poziția este imposibilă: un pion stă pe prima sau pe ultima linie.
no-position-waiting-check = Poziția este imposibilă: tabăra care nu este la mutare se află în șah.
no-position-check = Poziția este imposibilă: nicio mutare nu putea da acest șah.
no-position-castling = Poziția este imposibilă: permite rocada cu un rege sau un turn care nu este la locul lui. Pentru o poziție de Șah 960, alege acele reguli.
no-position-en-passant = Poziția este imposibilă: la ultima mutare niciun pion nu a trecut peste câmpul de en passant.
no-position-square = Poziția este imposibilă: nu există câmpul { $square }.
no-position-shared = Poziția este imposibilă: pe câmpul { $square } sunt două piese.
no-position-uncrowned = Poziția este imposibilă: piesa de pe { $square } ar fi devenit damă. Pentru o damă scrie K{ $square }.

no-notation-empty = Fișierul nu conține nicio partidă PGN sau PDN și nicio înregistrare Parlour.
no-notation-too-big = Fișierul depășește limita de { $megabytes } MiB. Împarte-l în mai multe.
no-notation-too-many = Numărul partidelor din fișier depășește limita de { $most }. Împarte-l în mai multe.
no-notation-too-long = Numărul semimutărilor depășește limita de { $most }.
no-notation-too-deep = Adâncimea variantelor depășește limita de { $most }.
no-notation-unmatched = Semnul „{ $sign }” nu are pereche.
no-notation-bad-tag = O etichetă trebuie scrisă { $sign }Nume "valoare"], pe un singur rând.
no-notation-unreadable = „{ $move }” nu este o mutare.
no-notation-illegal = { $move } nu este permisă în poziția { $position }
no-notation-must-capture = { $move } nu este permisă, deoarece captura este obligatorie: { $moves }
no-notation-ambiguous = { $move } este ambiguă. Scrie una dintre: { $moves }
no-notation-variant = Aceasta este altă variantă ({ $variant }). Se citesc doar șahul, Șah 960, damele internaționale și cele englezești.
no-notation-small-board = { $move } pare să țină de altă variantă, pe tablă de 8×8. Pe această tablă se citesc doar damele englezești, cu câmpuri numerotate.
