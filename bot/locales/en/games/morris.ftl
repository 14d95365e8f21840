name = Nine Men’s Morris
aliases = Mills, Morris, Merels, Moara, Țintar, Mill, Mühle, Merrills, Marelle, Jeu du moulin
tagline = Line up three men to take one of theirs.
rules =
    Make **mills** to take the other side’s men. Each side has nine men, and White starts.
    - First, **place** your men in turn, each on a free point.
    - Then **slide** one man at a time along a line to the next free point.
    - Three of your men along one line are a **mill**. Making one takes an enemy man that is not in a mill. If all of them are in mills, take any. Two mills at once still take one man.
    - You may open a mill and close it again later, to take another man.
    - With three men left, you may **fly** to any free point.
    - With two men left, or with no move, you have **lost**.

    It is **a draw** when a position comes up three times, or after 50 moves each without a mill, placing included. With the **diagonals** option the corners are joined too, and those four lines also make mills.

    Points are named by letter and number, like d2. A move with × makes a mill and names the man that it takes. Press a move, or type `/move d2`, `a1 d1` or `a1 d1 x g7`.
option-diagonals = Diagonals
option-diagonals-off = Off: 16 mills
option-diagonals-on = On: the corners are joined, 20 mills

typed-man = man, a man, piece, place, put, slide, fly, mill

moved = { $who } { $deed }.
places = places a man on { $target }
slides = moves { $origin } to { $target }
with-mill = { $deed }, makes a mill and takes { $taken }
ended-two-men = The other side is down to two men: { $who } wins.
ended-blocked = The other side cannot move: { $who } wins.
ended-no-progress = Fifty moves each without a mill: it is a draw.

men = { $count } men
in-hand = { $count } to place
layout = The lines are { $lines }.
to-place = Place a man.
to-slide = Slide a man one step.
to-fly = With three men left, you may fly anywhere.
mill-on-offer = × makes a mill and takes that man.
unless-mill = a mill is made

no-off-board = That is not a point of the board. Points are named like a1, d2 and g7.
no-place-first = Place all your men before you move one.
no-all-placed = All your men are placed. Name a man and the free point that it goes to, as in a1 d1.
no-not-your-piece = You have no man on { $square }.
no-occupied = The point { $square } is not free.
no-too-far = A man slides along a line to the next point, and { $target } is not next to { $origin }.
no-no-mill = That move makes no mill, so it takes no man.
no-name-a-man = That makes a mill. Say which man it takes: { $moves }
no-no-enemy = There is no enemy man on { $square }.
no-in-a-mill = The man on { $square } is safe in a mill. Take one that is not.

hint-mill = It makes a mill.
hint-blocks = It blocks a line where the other side has two men.
hint-opens = It opens a mill, so that you can close it again.
