# What every game shares.

list-and = { $others } and { $last }
pick-move = Choose your move
roll = Roll
option-length = Length
option-length-full = Full
option-length-quick = Quick

no-illegal = That move is not allowed now.
no-not-your-turn = It is not your turn.
no-match-over = This match is over.
no-ambiguous = That could mean more than one move: { $moves }
no-unreadable = I could not read that move. You could play: { $moves }
no-unknown-game = There is no game “{ $game }”. Choose from: { $choices }
no-unknown-option = This game has no option “{ $option }”. It has: { $choices }
no-bad-option-value = The option { $option } cannot be “{ $value }”. Choose from: { $choices }
no-head-count = The number of players for { $game } must be from { $fewest } to { $most }.
