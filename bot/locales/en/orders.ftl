# Orders: how somebody's seat is played while they are away.

more-orders = Orders
order-offer = -# 📝 Leave an order for while you are away?
order-stands = -# 📝 Your order: { $order }
order-cancel = Cancel the order
order-mark = Mark a discard, or cancel…
order-marked = First discard: { $card }.
order-moves-left = Choices left: { $count }.
order-stopped = 📝 Your order has stopped. Look at the table!
by-order = 📝 { $line } *(by order)*
order-played = 📝 { $who }, by order: { $moves }
no-order-too-late = That order does not fit the game as it stands now, so nothing has changed.

order-duck = Duck
order-duck-means = the highest card that loses, else the lowest.
order-win = Win if I can
order-win-means = the cheapest card that wins, else the lowest.
order-pass = Pass
order-pass-means = on every pile of this deal.
order-beat = Beat it cheaply
order-beat-means = without breaking a set or spending a 2 or a joker.
order-front = Front pawn
order-front-means = capture, or else move the pawn furthest ahead.
order-back = Back pawn
order-back-means = capture, or else move the pawn furthest behind.
order-wait = Pass until my rank
order-wait-means = until the middle has a rank that you hold most of, or your partner signals.
