name = Yams
aliases = Yam's, Yamb
akin = Yacht, Generala
tagline = Three throws of five dice, and a sheet to fill.
rules =
    Throw five dice up to three times, keeping any you like between throws. Then fill one empty box, with 0 if the dice do not fit. When every box is full, the highest total wins.

    - **Ones** to **Sixes**: the sum of that face. A column whose six boxes reach 63 earns **35** more.
    - **Min**: the dice's total, if it is under 20.
    - **Max**: the dice's total, if it is over 20.
    - **Three alike**: 25
    - **Full house** (three and two): 30
    - **Small run** (four in a row): 25
    - **Four alike**: 35
    - **Large run** (five in a row): 40
    - **Yams** (five alike): 50

    A sheet has three columns. **Down** is filled in the order above, **Up** from Yams back to Ones, and **Free** in any order.

    A bigger set fills a smaller box, but five alike is no full house. A second Yams earns no bonus.
quick = The free column alone, unless you choose other columns or the classic sheet: those are played in full.
differs = The box has three columns, Min and Max, and fixed points for three and four alike. For Yahtzee's boxes, choose the classic sheet.

name-sheet-classic = Classic Yams
aliases-sheet-classic = Yahtzee, Yatzy, Yahtzy, Kniffel
rules-sheet-classic =
    Throw five dice up to three times, keeping any you like between throws. Then fill any one of your 13 empty boxes, with 0 if the dice do not fit. When every box is full, the highest total wins.

    - **Ones** to **Sixes**: the sum of that face. If these six boxes reach 63, you earn **35** more.
    - **Three alike**, **Four alike**: the total of all five dice
    - **Full house** (three and two): 25
    - **Small run** (four in a row): 30
    - **Large run** (five in a row): 40
    - **Yams** (five alike): 50
    - **Chance**: the total of any dice

    A **further five alike** earns **100** more if you scored the 50, whichever box it fills. Once your Yams box and the upper box of that face are both filled, it also counts as a full house or either run.

option-sheet = Sheet
option-sheet-box = The box's sheet, with Min and Max
option-sheet-classic = Classic: one column of 13 boxes

option-columns = Columns of the box's sheet
option-columns-down-up-free = All three columns
option-columns-down-up = Down and Up
option-columns-down-free = Down and Free
option-columns-up-free = Up and Free
option-columns-down = Down alone
option-columns-up = Up alone
option-columns-free = Free alone

column-down = Down
column-up = Up
column-free = Free
box-in-column = { $box } ({ $column })
fill = { $place }: { $points }
pick-box = Stop here and fill a box…
pick-zero = Write 0 in a box…
column-open = { $column } column, upper boxes at { $upper } of { $needed }, open: { $boxes }.
column-full = { $column } column is full.
sheet = { $who }: upper boxes { $upper }, bonus { $bonus }, lower boxes { $lower }, total { $total }.

filled = { $who } writes **{ $points }** in { $box }{ $column ->
        [down] { " " }(Down)
        [up] { " " }(Up)
       *[free] { "" }
    }, with { $dice }{ $points ->
        [0] , which do not fit.
       *[other] .
    }
summed-filled = Boxes filled · { $gains }
joker = A further five alike counts as that too.
extra-earned = { $who } has five alike again, which earns **{ $points }** more!
summed-extra-earned = Five alike again · { $gains }
bonus-earned = { $who } reaches 63 and earns the bonus of **35**!
summed-bonus-earned = Bonus · { $gains }

hint-aim = These dice are worth most in the long run. They most often end in { $box ->
        [ones] { pic-ones }
        [twos] { pic-twos }
        [threes] { pic-threes }
        [fours] { pic-fours }
        [fives] { pic-fives }
        [sixes] { pic-sixes }
        [min] { pic-min }
        [max] { pic-max }
        [three] { pic-three }
        [full] { pic-full }
        [small] { pic-small }
        [four] { pic-four }
        [large] { pic-large }
        [chance] { pic-chance }
       *[yams] { pic-yams }
    }, { $percent }% of the time.
hint-fill = Of all your choices, this leaves the highest total to expect.
hint-give-up = This is the box that costs least to give up.

pic-ones = Ones
pic-twos = Twos
pic-threes = Threes
pic-fours = Fours
pic-fives = Fives
pic-sixes = Sixes
pic-min = Min
pic-max = Max
pic-three = Three alike
pic-full = Full house
pic-small = Small run
pic-four = Four alike
pic-large = Large run
pic-yams = Yams
pic-chance = Chance
pic-extra = More Yams
pic-upper = Sum
pic-bonus = Bonus

typed-ones = ones, 1s, aces
typed-twos = twos, 2s
typed-threes = threes, 3s
typed-fours = fours, 4s
typed-fives = fives, 5s
typed-sixes = sixes, 6s
typed-min = min, minimum
typed-max = max, maximum
typed-three = three alike, 3 alike, three of a kind, 3 of a kind
typed-full = full house, full
typed-small = small run, small straight, small
typed-four = four alike, 4 alike, four of a kind, 4 of a kind
typed-large = large run, large straight, large
typed-chance = chance
typed-yams = yams, yahtzee, five alike

no-such-column = This sheet does not have that column.
no-such-box = This sheet does not have that box.
no-box-filled = That box is already filled.
no-out-of-order = { $column ->
        [down] The Down column is filled in order, from Ones to Yams.
       *[up] The Up column is filled in order, from Yams to Ones.
    }
