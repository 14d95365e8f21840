name = President
aliases = Arsehole, Asshole, Scum, Presidents, Prez, Trou du cul, Capitalism, Daifugo
akin = Big Two, Tien Len, The Great Dalmuti
tagline = Climb over the pile, go out first and rule the next deal.
quick = Two deals instead of five.
one-deal = A single deal, with no swap.
differs = Unlike most tables, a pass does not put you out of the pile, jokers are not wild, and the swap makes itself.
rules =
    Four to six players share 54 cards and race to get rid of them. From high to low: **joker, 2, A, K, Q, J, 10 … 3**. Suits do not matter, and jokers are not wild.

    - The leader plays **one or more cards of one rank**.
    - In turn, each player passes or plays **as many cards of a higher rank**. After a pass you may still play later on the same pile.
    - When all the others pass, the last to play leads afresh. If that player is out, the next one leads.

    The order of going out gives titles and points: **President** 3, **Vice-President** 2, **Vice-Pauper** 1, **Pauper** 0. (The box has ruder names for the last two; see the options.) With five or six, those in the middle are **Citizens**, who swap nothing, and the points run from 4 or 5 down to 0.

    Every later deal opens with **the swap**. The Pauper gives the President their two best cards and gets the President's two worst; the two Vices swap one card in the same way. Best means highest and worst lowest, in the hands as they were dealt, so the swap makes itself. Then the Pauper, who dealt, leads.

    The **most points** after five deals wins. A tie goes by the last deal.

option-deals = Deals
option-titles = Titles
option-titles-polite = Polite (Pauper)
option-titles-box = As in the box (Arsehole)

pass = Pass

to-lead = Lead any cards of one rank.
to-beat = To beat: { $cards } from { $who }.
cannot-beat = You cannot beat that.
final-level = { $points } · { $title } in the last deal
tie-break = Level scores go by the last deal.

dealt = { $deals ->
    [1] The cards are dealt.
   *[other] Deal { $number } of { $deals } begins.
}
swapped = { $count ->
    [1] { $who } and { $other } swap a card.
   *[other] { $who } and { $other } swap two cards.
}
handed = 🔒 { $who } gets { $got }, and { $other } gets { $gave }.
played = { $who } plays { $cards }.
passed = { $who } passes.
swept = { $who } leads a new pile.
titled = { $who } is **{ $title }** (+{ $points }).
summed-titled = Points for going out · { $gains }

no-not-in-hand = You can only use cards that are in your hand.
no-must-lead = The leader cannot pass.
no-one-rank = Cards played together must be of one rank.
no-as-many = { $count ->
    [1] This pile is played one card at a time.
   *[other] This pile is played { $count } cards at a time.
}
no-too-low = You must play a higher rank. Twos beat aces, and jokers beat twos.

hint-out = That empties your hand.
hint-save = Your cards will do more good later.
hint-unbeatable = Nobody can beat that, so you keep the lead.
hint-low = Get rid of low cards while you can.

pic-president = President
pic-vice-president = Vice-President
pic-citizen = Citizen
pic-vice-pauper = Vice-Pauper
pic-pauper = Pauper
pic-vice-arsehole = Vice-Arsehole
pic-arsehole = Arsehole
pic-pass = Pass
pic-lead = New pile
pic-total = Total
