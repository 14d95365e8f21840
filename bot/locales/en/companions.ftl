unrated-companions = -# Unrated: a phone is shared

turn-on-phone = 👉 { $who }'s turn, on { $owner }'s phone
turn-of = 👉 { $who }'s turn
call-companion = { $who }, it is { $name }'s turn.
alert-companion = { $name }'s turn in { $game }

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

add-companion = Add someone on my phone
companion-name = Their name
companion-note = A first name or a nickname is enough. Everyone at the table sees it.
companion-earlier = Last time: { $names }
companions-seated = ✓ On your phone: { $names }.
on-phone = on { $owner }'s phone
lobby-unrated-companions = Unrated: a phone is shared
no-join-first = Press **Join** first. Then you can add the others on your phone.
no-phone-full = One phone has room for you and { $most } others.
no-companion-name = A name needs a letter or a digit, and may be up to { $longest } characters long.
no-companion-name-taken = Somebody here is already called **{ $name }**. Choose another name.
no-companions-cannot-race = Live slaps are a race, so everyone needs a phone of their own. Choose **Duel** under **Options**.
