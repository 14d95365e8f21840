name = Poker Dice
aliases = Poker, Dice Poker, Poker d’as
tagline = Name the stake, make a hand, and take the pot.
rules =
    Everyone has ten tokens. The leader names the **stake**, one or two tokens, and everyone puts it in the pot. It cannot be more than the poorest player has.

    The leader throws five dice up to three times, keeping any between throws. The others may throw **no more often than the leader did**. The best hand takes the pot and leads next.

    From low to high:
    - nothing
    - a pair
    - two pairs
    - three alike
    - a run of five
    - a full house (three and two)
    - four alike
    - five alike

    Hands of one kind compare by the faces that make them, then by the spare dice, 6 high. An exact tie is settled by one throw each.

    As soon as a player has no tokens left, the one with the most wins.
quick = Four tokens each.

differs = The box uses ordinary dice, with 6 high, and has no raising or bluffing.

stake = Stake { $stake } and throw
name-the-stake = Name the stake, which everyone pays.
faces = { $face }s
hand-nothing = nothing ({ $dice })
hand-pair = two { $first } ({ $dice })
hand-two-pairs = two pairs ({ $dice })
hand-three = three { $first } ({ $dice })
hand-run = a run to { $high }
hand-full-house = a full house, { $first } over { $second }
hand-four = four { $first } ({ $dice })
hand-five = five { $first }

staked = { $who } sets the stake at { $stake ->
        [one] 1 token
       *[other] { $stake } tokens
    }, and everyone pays it.
took-stakes = { $who } takes the pot of **{ $tokens }** tokens.
summed-took-stakes = Pots won · { $gains }
why-best = The best hand was { $hand }.
why-tie = The throw after the tie decided it.

hint-lead = Played well, the lead wins about { $percent }% of rounds, and this stake suits the score best.
hint-round-odds = That gives the best chance of taking the pot, about { $percent }%.

pic-nothing = Nothing
pic-pair = Pair
pic-two-pairs = Two pairs
pic-three = Three alike
pic-run = Run
pic-full-house = Full house
pic-four = Four alike
pic-five = Five alike

typed-stake = stake, bet

no-stake-first = Name the stake first.
no-stake-named = The stake is already named.
no-stake = { $most ->
        [one] The stake must be 1 token, which is all that the poorest player has.
       *[other] The stake is 1 or 2 tokens.
    }
