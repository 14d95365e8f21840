unrated-companions = -# Unrated: a phone is shared

turn-on-phone = 👉 { $who }'s turn, on { $owner }'s phone
turn-of = 👉 { $who }'s turn
call-companion = { $who }, it is { $name }'s turn.
alert-companion = { $who }'s turn in { $game }

pass-the-phone = 📱 Pass the phone to { $who }.
cards-hidden = 📱 The cards are hidden. Who wants to look?
cards-hidden-orders = 📱 The cards are hidden. Who wants to look, or leave an order?
screen-of = For { $who }
i-am = I am { $who }
hide-cards = Hide cards
no-pass-the-phone = This phone is shared, so that would show somebody's cards. Press **My hand**, and go on from there.
sure-resign-shared = Resign **{ $game }** for { $who }? That seat comes last, and it cannot be undone.
sure-resign-shared-yes = Yes, resign
sure-leave-shared = Leave **{ $game }**? Computers take all the seats on this phone, which come last unless you take them back.
sure-leave-shared-yes = Yes, leave
