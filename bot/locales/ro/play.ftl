list-and = { $others } și { $last }
pick-move = Alege mutarea
roll = Aruncă
option-length = Durată
option-length-full = Completă
option-length-quick = Rapidă

no-illegal = Mutarea aceasta nu este permisă acum.
no-not-your-turn = Nu este rândul tău.
no-match-over = Partida s-a încheiat.
no-ambiguous = Se potrivesc mai multe mutări: { $moves }
no-unreadable = Nu am înțeles mutarea. Ai putea juca: { $moves }
no-unknown-game = Nu există jocul „{ $game }”. Alege dintre: { $choices }
no-unknown-option = Jocul nu are opțiunea „{ $option }”. Are: { $choices }
no-bad-option-value = Opțiunea { $option } nu poate fi „{ $value }”. Alege dintre: { $choices }
no-head-count = Numărul de jucători pentru { $game } trebuie să fie între { $fewest } și { $most }.
