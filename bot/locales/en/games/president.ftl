name = President
aliases = Arsehole, Asshole, Scum, Sus-Jos
tagline = Climb over the pile, go out first and rule the next deal.
quick = Two deals instead of five.
rules =
    Four players share 54 cards and race to get rid of them. From high to low: **joker, 2, A, K, Q, J, 10 … 3**. Suits do not matter, and jokers are not wild.

    - The leader plays **one or more cards of one rank**.
    - In turn, each player passes or plays **as many cards of a higher rank**. After a pass you may still play later on the same pile.
    - When all the others pass, the last to play leads afresh. If that player is out, the next one leads.

    The order of going out gives titles and points: **President** 3, **Vice-President** 2, **Vice-Pauper** 1, **Pauper** 0. (The box has ruder names for the last two; see the options.)

    Every later deal opens with **the swap**. The Pauper gives the President their two best cards and gets the President's two worst; the two Vices swap one card in the same way. The best cards are simply the highest. The President and Vice-President judge for themselves which are their worst, before they see what they get. Then the Pauper, who dealt, leads.

    The **most points** after five deals wins. A tie goes by the last deal.

option-deals = Deals
option-titles = Titles
option-titles-polite = Polite (Pauper)
option-titles-box = As in the box (Arsehole)

pass = Pass
give = Give { $cards }
pick-other-gifts = Or pick the first of two others

to-lead = A fresh pile: lead one or more cards of one rank.
to-beat = To beat: { $cards } from { $who }.
swapping = The President and the Vice-President pick their worst cards for the swap.
to-give = { $count ->
    [1] Give { $other } your worst card. You get their best.
   *[other] Give { $other } your two worst cards. You get their two best.
}
giving = You give { $cards } to { $other }, once all the cards are picked.
tie-break = Level scores go by the last deal.

dealt = { $deals ->
    [1] The cards are dealt.
   *[other] Deal { $number } of { $deals } begins.
}
picked = { $who } is ready to swap.
swapped = { $count ->
    [1] { $who } and { $other } swap a card.
   *[other] { $who } and { $other } swap two cards.
}
handed = 🔒 { $who } gets { $got }, and { $other } gets { $gave }.
played = { $who } plays { $cards }.
passed = { $who } passes.
swept = The pile is cleared, and { $who } leads.
titled = { $who } is **{ $title }** (+{ $points }).

no-not-in-hand = You can only use cards that are in your hand.
no-give = { $count ->
    [1] First pick one card to give away.
   *[other] First pick two cards to give away.
}
no-must-lead = The leader cannot pass.
no-swap-over = There is no swap now.
no-one-rank = Cards played together must be of one rank.
no-as-many = { $count ->
    [1] This pile is played one card at a time.
   *[other] This pile is played { $count } cards at a time.
}
no-too-low = You must play a higher rank. Twos beat aces, and jokers beat twos.

hint-gift = Keep your sets and your high cards.
hint-out = That empties your hand.
hint-save = Your cards will do more good later.
hint-unbeatable = Nobody can beat that, so you keep the lead.
hint-low = Get rid of low cards while you can.

pic-president = President
pic-vice-president = Vice-President
pic-vice-pauper = Vice-Pauper
pic-pauper = Pauper
pic-vice-arsehole = Vice-Arsehole
pic-arsehole = Arsehole
pic-pass = Pass
pic-lead = New pile
pic-total = Total
