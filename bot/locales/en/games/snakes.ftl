name = Snakes and Ladders
aliases = Chutes and Ladders, Penguins, Serpents et échelles, Leiterspiel, Moksha Patam
tagline = Waddle over the ice to the sardines. Ladders lift you, nets pull you back.
rules =
    The penguins are hungry, and the sardines are on the grill at **50**. Throw the die and hop that many ice blocks. The first to get there wins; the others are placed by where they stand.

    - 🪜 End your move at the foot of a **ladder** and you climb it: 3→12, 9→18, 20→29, 30→41, 35→44.
    - 🎣 End it in a **net** and you are pulled back: 8→2, 16→6, 23→13, 37→25, 43→32.
    - You must land on 50 **exactly**. Whatever is left of the throw is walked backwards.
    - Penguins can share a block, and a 6 earns nothing extra.

    Everyone can press **Roll** for the round at any time. The throws are made in seat order.

differs = The box has 50 squares, not 100, with nets for snakes, and a 6 earns no second throw.

leg-ladder = 🪜 up the ladder { $way }
leg-net = 🎣 netted and pulled back { $way }
sign-ladder = 🪜
sign-net = 🎣
board = Ice blocks lead to a grill of sardines at 50. Ladders: 3 to 12, 9 to 18, 20 to 29, 30 to 41, 35 to 44. Nets: 8 to 2, 16 to 6, 23 to 13, 37 to 25, 43 to 32.
