name = Whistiti
aliases = Wistiti, Ouistiti
tagline = Take tricks, everyone for themselves. The first to 20 wins.
quick = The first to 7 tricks wins.
differs = Unlike whist, there are no partners, and by default you must trump when you cannot follow suit.
rules =
    Four players, each for themselves. **Every trick is a point, and the first to 20 wins.**

    {""}**The deal**
    - Everyone gets 13 cards. Aces are high.
    - The dealer shows their last card and keeps it. Its suit is the **trump**.
    - The player to the dealer's left leads any card.

    {""}**A trick**
    - Follow the suit that was led, if you can.
    - If you cannot, you **must trump** if you can, even with a trump too low to win.
    - If you can do neither, play any card.
    - The highest trump takes the trick, or else the highest card of the suit led. Its player leads next.

    {""}**The end**
    - After 13 tricks the deal passes left, and the points carry on.
    - The match ends at the very trick that brings somebody to 20. The others are placed by their points.

option-trumping = When you cannot follow suit
option-trumping-must = You must trump if you can
option-trumping-may = You may play any card

dealt = { $who } deals, and shows { $turned } for trump.
tricks = { $count ->
    [one] 1 trick
   *[other] { $count } tricks
}
race = First to { $target }.
dealer-holds = { $who } still holds { $card }.

pic-goal = Goal
