name = Oh Hell
aliases = Whist, Romanian Whist, Up and Down, Oh Heck, Oh Pshaw, Contract Whist, Nomination Whist, Up and Down the River, Ascenseur, Rikiki
akin = Wizard, Spades, Skull King
tagline = Say how many tricks you will take, then take exactly that many.
quick = Five deals, of 1, 2, 3, 4 and 5 cards.
differs = Unlike the usual Oh Hell, you must trump when you cannot follow suit, and a missed bid costs 5 a trick.
rules =
    {""}**Take exactly as many tricks as you bid.** Most points wins.

    {""}**The deals**
    - Hands grow from one card until the whole pack is dealt, then shrink back to one. The deal passes left.
    - The next card of the stock sets the **trump**. The biggest hand is played once, with no trump.
    - So that the pack divides, three players leave out 2♣, five 2♣ and 2♦, and six all the twos.

    {""}**Bidding**
    - Starting left of the dealer, everyone bids a number of tricks.
    - The dealer bids last, and **may not make the bids add up** to the number of tricks. Somebody must go wrong!

    {""}**A trick**
    - The player left of the dealer leads first. Aces are high.
    - Follow suit if you can. If you cannot, you **must trump** if you can. Otherwise play any card.
    - The highest trump takes the trick, or else the highest card of the suit led. Its player leads next.

    {""}**Scoring**
    - An exact bid scores **5 a trick and 5 more**: bid 0 and take none for 5, bid 2 and take 2 for 15.
    - Otherwise you **lose 5** for each trick over or under.

dealt = { $who } deals { $size ->
    [one] one card
   *[other] { $size } cards
} each, and turns up { $turned } for trump.
dealt-all = { $who } deals the whole pack, { $size } cards each. There is no trump.
bid = { $who } bids { $count }.
bid-label = Bid { $count }
bids-so-far = Tricks to be won: { $size }. Bid so far: { $total }.
bids-in-all = Tricks in this deal: { $size }. Bid in all: { $total }.
forbidden-bid = The last bid may not be { $bid }.
standing = { $points } · bid { $bid }, took { $won }
final = { $points } · { $made } of { $deals } bids made
result = { $points } (bid { $bid }, took { $won })

no-bids-add-up = The last bid may not be { $bid }: the bids would add up to { $size }, the number of tricks.
no-bid-first = Everyone bids before a card is played.
no-bid-range = Bid a number from 0 to { $size }.
no-bids-closed = The bidding is over. Play a card.

hint-bid = With these cards, this bid scores best on average: about { $points }.

pic-bids = Bids
pic-bid = Bid
