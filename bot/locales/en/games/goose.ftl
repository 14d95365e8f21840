name = Game of the Goose
aliases = Goose, Jeu de l'oie, Gänsespiel, Ganzenbord, Juego de la oca, Gioco dell’oca
tagline = Follow the butterflies to the goose's pond, and keep out of the web.
rules =
    Throw two dice and move by their sum. The first to land **exactly on 63** wins; a surplus is walked backwards. The others are placed by where they stand.

    - From the start, **6 and 3** goes to 26, and **4 and 5** to 53.
    - 🦋 **Butterflies** (9, 18, 27, 36, 45, 54): move by the same throw again, the way you were going.
    - 🐦 **6, the bird**: on to 12.
    - 🦉 **19, the owl**: miss one turn.
    - 🕸️ **31, the web**: wait for another pawn. It stays in your place, and you go to the square it came from.
    - 🕷️ **42, the spider**: back to 30.
    - 🌰 **52, the nut**: wait for another pawn. You both go to the square it came from.
    - 🪨 **58, the rockfall**: back to 1.
    - If your move ends on an **occupied** square, other than 31 or 52, you go back to where you came from. With the swap option you stay, and whoever was there goes back instead.
    - Going back triggers nothing, and does not cancel a turn owed to the owl.
    - If every pawn is trapped, the one trapped longest plays on.

    Everyone can press **Roll** for the round at any time. The throws are made in seat order.

differs = The box has butterflies for geese, and you go back from an occupied square, unless you choose to swap.

option-occupied = On an occupied square
option-occupied-return = Go back to where you came from
option-occupied-swap = Swap places

leg-opening = 🍀 straight { $way }
leg-butterfly = 🦋 { $way }
leg-bird = 🐦 flown { $way }
leg-spider = 🕷️ chased back { $way }
leg-rockfall = 🪨 tumbling back { $way }
leg-occupied = which is taken, so back { $way }
leg-together = 🌰 and back { $way }
sign-opening = 🍀
sign-butterfly = 🦋
sign-bird = 🐦
sign-spider = 🕷️
sign-rockfall = 🪨
sign-occupied = ↩️
sign-together = 🌰
held = { $by ->
        [owl] 🦉 { $who } stops with the owl and misses a turn.
        [web] 🕸️ { $who } is stuck in the web until someone comes.
       *[nut] 🌰 { $who } is shut in the nut until someone comes.
    }
sent-back = { $who } { $by ->
        [web] is free of the web
        [nut] is let out of the nut
       *[swap] makes way
    } and goes { $way }.
released = Everyone is trapped! { $who } has waited longest and plays on.
waiting = { $by ->
        [owl] misses a turn
        [web] in the web
       *[nut] in the nut
    }
board = A spiral path leads to the goose's pond at 63. Butterflies on 9, 18, 27, 36, 45 and 54; the bird on 6, the owl on 19, the web on 31, the spider on 42, the nut on 52 and the rockfall on 58.
