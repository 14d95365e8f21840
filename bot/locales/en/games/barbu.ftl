name = Barbu
aliases = Le Barbu, Rentz
akin = Hearts, Black Lady, King, Trix, Lorum
tagline = Six contracts, six things not to take. Fewest points wins.
quick = Six deals in all, one for each contract, with the choice passing left.
one-deal = A single Salad.
differs = Unlike the usual Barbu, every contract is a penalty: there are no trumps, no dominoes and no doubling.
rules =
    Four players with 13 cards each. Points are penalties: **fewest points wins.**

    {""}**A round**
    - One player deals six times. Each time they look at their cards, pick a contract not yet played in that round, and lead.
    - A match has four rounds, one for each player.

    {""}**The contracts**
    - **No tricks:** 2 a trick
    - **No queens:** 6 for each queen in your tricks
    - **No hearts:** 2 for each heart in your tricks
    - **No king of hearts:** 20 for taking the Barbu, the bearded king
    - **No last trick:** 20 for taking the 13th trick
    - **Salad:** all of these at once, 116 in all

    {""}**A trick**
    - Lead any card. Hearts may be led at any time.
    - Follow suit if you can. If you cannot, play any card: this is how to give a penalty away.
    - There are no trumps. The highest card of the suit led takes the trick (aces are high), and its player leads next.

    A deal ends with the trick in which its last penalty falls.

dealt = { $who } deals.
summed-penalties = Penalties · { $gains }
picked = { $who } picks the contract: { $contract }.
open-contracts = Contracts to pick from:
standing = { $recent ->
    [0] { $points }
   *[other] { $points } ({ $recent } this deal)
}

cost-tricks = 2 a trick
cost-queens = 6 a queen
cost-hearts = 2 a heart
cost-king = 20 for the king of hearts
cost-last = 20 for the last trick
cost-salad = 2 a trick, 6 a queen, 2 a heart, 20 for the king of hearts, 20 for the last trick
cost-everything = every penalty at once

last-cost = { $who } took the previous trick: { $items }.
item = { $points } for { $item }
item-trick = the trick
item-last = the 13th trick

no-contract-first = Pick a contract before you lead.
no-contract-played = That contract has already been played in this round.
no-contract-picked = This deal already has its contract. Play a card.

hint-contract = It suits your hand best: expect about { $points } of its { $total } penalty points.

# The contracts' names, in messages as in pictures.
pic-tricks = No tricks
pic-queens = No queens
pic-hearts = No hearts
pic-king = No king of hearts
pic-last = No last trick
pic-salad = Salad
pic-contract = Contract
pic-at-stake = At stake
