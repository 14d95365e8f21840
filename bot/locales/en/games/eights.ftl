name = Crazy Eights
aliases = Eights, Mau-Mau, Swedish Rummy, Huit américain, 8 américain
akin-twos-stack = Uno, Last Card, Pesten, Whot
aliases-twos-stack = Macao, Switch
tagline = Match the suit or the rank, and be first to empty your hand.
quick = One deal instead of five.
differs = Unlike plain Crazy Eights, you get eight cards, draw only one, and 2, 7, jack, ace and joker all act. Unlike Macao, draws do not stack.
rules =
    Everyone gets eight cards, and one is turned up; a special one is buried. Be the first to get rid of yours.

    On your turn, play **one card of the upcard's suit**, **one or more of its rank**, an **eight** or a **joker**. If you cannot, draw one card, and play it if it fits. When the stock runs out, all but the upcard is shuffled.

    - **8** goes on anything and names the suit.
    - **2** makes the next player draw two and lose the turn. It cannot be passed on.
    - **Joker** does the same, goes on anything and leaves the suit as it was.
    - **Ace** reverses the direction (with two players it does nothing).
    - **Jack** skips the next player.
    - **7** lets you play again.

    Of several cards you choose the top one, and only it acts. A last card still acts, but a last 7 simply goes out.

    When a play leaves you one card, pick the button with **Card!** on it. If you forget, anyone may **Catch** you until the next player has acted. Then everyone with more than one card gives you a card of their choice; whoever is left with one by giving need not call.

    Going out scores **−10**. Cards left in a hand count against it: joker 50, ace 40, king, queen and jack 10, the others their number. If nobody can play or draw, the deal is scored as it stands. **Fewest points after five deals wins.**
rules-also-twos-stack = **House rule: draws stack.** You may answer a 2 or a joker with any 2 or joker, which adds two cards and passes them all on. Whoever does not answer draws them and loses the turn. A last card cannot be answered.
rules-also-draw-until = **House rule: draw until a card fits**, instead of just one, and then play it.

option-twos = Twos and jokers
option-twos-box = Draw two, with no answer
option-twos-stack = Stack: answer with a 2 or a joker
option-draw = When nothing fits
option-draw-one = Draw one card
option-draw-until = Draw until a card fits

card-count = { $count ->
    [one] a card
   *[other] { $count } cards
}
draw = Draw a card
draw-until = Draw until a card fits
draw-stacked = Draw { card-count }
typed-draw = draw
pass = Pass
catch = Catch: no “Card!”
call = Card!
give = Give { $card }
on-top = { $under } + { $top } on top
eights-to = { $count ->
    [one] 8
   *[other] { $count } eights
} → { $suit }
any-suit = pick a suit
back = Back
pick-gift = Give a card
pick-several = Play several cards

upcard = { $card } is on top.
suit = The suit is { $suit }.
owed = Everyone gives { $who } a card.
stacked = { $who } must draw { card-count }, or pass them on with a 2 or a joker.
advice-draw = Nothing fits.
advice-pass = Nothing fits, so pass.
alt-table = Cards in the stock: { $stock }. Play goes on towards { $next }.

dealt = { $deals ->
    [1] The cards are dealt, and { $card } is turned up.
   *[other] Deal { $number } of { $deals }: { $card } is turned up.
}
played = { $who } plays { $cards }.
named = { $who } plays { $cards } and names { $suit }.
drew = { $penalty ->
    [true] { $who } draws { $count } and loses the turn.
   *[false] { $who } draws { card-count }.
}
received = 🔒 { $who } gets { $cards }.
passed = { $who } passes.
again = { $who } plays again.
skipped = { $who } is skipped.
reversed = Play changes direction.
reshuffled = The pile is shuffled into a new stock.
caught = { $who } catches { $other }, who did not call “Card!”
gave = { $who } gives { $other } a card.
went-out = { $who } goes out!
blocked = Nobody can play or draw.
scored = The fewest points wins. { $scores }.
scored-out = { $points } for going out
scored-cards = { $points } for cards left

no-catch-yourself = You cannot catch yourself.
no-nobody-to-catch = There is nobody to catch now.
no-give-first = First give a card to the player who was caught.
no-not-in-hand = You can only use cards that are in your hand.
no-must-play = You have a card that fits, so you must play.
no-answer-or-draw = Answer with a 2 or a joker, or draw { card-count }.
no-must-draw = Draw a card before you pass.
no-one-draw = You draw only one card a turn.
no-nothing-to-draw = There is no card left to draw.
no-several = Several cards go together only if they all have the upcard's rank.
no-does-not-fit = Follow the suit or the upcard's rank, or play an eight or a joker.
no-early-call = Call “Card!” only with a play that leaves you one card.
no-name-a-suit = Name a suit with your eight, as in “8 spades”.
no-only-eights-name = Only an eight names a suit.

hint-catch = Someone is down to one card and did not call it.
hint-gift = It is the card that you are best rid of.
hint-out = That empties your hand.
hint-answer = It passes the draw on to the next player.
hint-attack = The next player is close to going out.
hint-several = It gets rid of { $count } cards at once.
hint-again = A 7 lets you play again.
hint-costly = That card would cost you { $points } points.
hint-lacking = The next player has been short of that suit.
hint-long-suit = You have more cards of that suit to follow with.

pic-caught = Caught!
pic-total = Total
