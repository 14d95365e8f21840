name = Dice Black Jack
aliases = Blackjack, Twenty-one, 21, Pontoon, BJ, Vingt-et-un
tagline = Come nearest to 21 without going over.
rules =
    Everyone has ten tokens. On your turn throw three dice. Then **stop**, or **add** one, two or three more dice, as often as you like. At exactly 21 you stop at once.

    - Going **over 21** costs one token, into the pot.
    - When all have played, whoever is **nearest 21** takes the pot and one token from every other player. So going over costs two.
    - On a tie for best, or if all go over, nobody is paid and the pot stays for the next round.
    - Nobody pays more than they have.
    - A player with no tokens drops out, but only after a round that someone won. Until then they play on, and can win their way back.

    The lead passes left each round. Whoever collects all the tokens wins, and the others are placed by how long they lasted.
quick = Three tokens each.

differs = The box plays with dice and has no bank: everyone plays against everyone.

stop-at = Stop at { $total }
add = Add { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
so-far = The dice make { $total }, with room for { $room } more.
out = out
final-out = dropped out { $order ->
        [1] first
        [2] second
        [3] third
        [4] fourth
       *[5] fifth
    }

added = { $who } throws { $dice } and has { $total ->
        [21] **21**!
       *[other] { $total }.
    }
stopped = { $who } stops at **{ $total }**.
went-over = { $who } throws { $dice } and is over with **{ $total }**{ $paid ->
        [0] , but has no token to pay.
       *[other] , which costs a token.
    }
summed-went-over = Over 21 · { $gains }
won-round = { $who } wins the round with { $total } and takes { $tokens ->
        [one] **1** token
       *[other] **{ $tokens }** tokens
    }.
summed-won-round = Tokens won · { $gains }
why-won = { $fees ->
        [0] That is the pot; nobody else could pay.
       *[other] That is { $pot ->
            [0] 1
           *[other] the pot of { $pot }, and 1
        } from each other player who had one.
    }
pot-stayed = { $tied ->
        [true] A tie for best
       *[false] Everyone is over
    }, so nobody is paid{ $pot ->
        [0] .
       *[other] { " " }and the pot of { $pot } stays.
    }
dropped-out = { $who } has no tokens left and drops out.

hint-safe = That cannot take you over 21.
hint-risk = One more die goes over { $percent }% of the time, but stopping here does worse.
hint-stop = One more die goes over { $percent }% of the time, which is not worth it.

pic-out = Out

typed-add = add, hit, more

no-add-or-stop = Stop, or add one, two or three dice.
