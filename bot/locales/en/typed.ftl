# What people type into /move instead of a move, with commas between. The fillers are passed over.
asks-fillers = I, I'd, I'll, we, you, me, my, a, an, the, this, that, it, to, please, pls, want, like, can, let's, game, match
asks-resign = resign, resigns, resigned, resignation, give up, surrender, forfeit, concede, quit, ff, gg
asks-leave = leave, leave my seat, leave the table
asks-draw = draw, offer a draw, draw offer, propose a draw, request a draw, tie, call it a draw, remis, 1/2-1/2
asks-take-back = undo, undo move, undo last move, take back, take back move, take move back, take back last move, go back, oops, revert
asks-pause = pause, break, take a break, adjourn
asks-abandon = abandon, abort, cancel the game
asks-accept = accept, agree, yes, ok, accept draw, accept takeback
asks-decline = decline, refuse, reject, no, no thanks, decline draw, decline takeback
asks-resume = resume, continue, unpause, play on
asks-hint = hint, help, tip, suggest, give me a hint
asks-rules = rules, how to play
asks-board = board, hand, cards, show board, show hand, show cards
asked-not-a-move = That is not a move, but this button does it.
no-asked-not-now = That is not a move, and this match does not offer it just now. **More** has what you can do.
