name = Ship, Captain and Crew
aliases = Ship, 654, Ship of Fools, Cap’n Bosun and Mate, Destroyer
tagline = Find a ship, a captain and a crew, then sail far.
rules =
    You have five dice and up to three throws to put to sea. You need, in this order:

    - a **6**, the ship;
    - a **5**, the captain;
    - a **4**, the crew.

    They may come in the same throw, but never a later one first: a 5 is no use until you have a 6. They are kept for you as they come.

    With all three aboard, the other two dice are your **miles**. So 6 5 4 3 2 sails 5 miles. Without all three, the turn scores 0.

    If you have throws left, you may throw either mile die again, or both. The last result stands, even if it is worse. Two 6s cannot be bettered, so they sail at once.

    The most miles after ten rounds wins.
quick = Three rounds.

miles = { $miles ->
        [one] 1 mile
       *[other] { $miles } miles
    }
sail = Sail { $miles } miles
company = { $aboard ->
        [0] Next: a 6 for the ship.
        [1] Next: a 5 for the captain.
        [2] Next: a 4 for the crew.
       *[3] All aboard, with { $miles } miles.
    }

sailed = { $who } has all aboard and sails **{ $miles } miles**.
summed-sailed = Miles sailed · { $gains }
stranded = { $who } stays in port, with no { $missing ->
        [6] ship
        [5] captain
       *[4] crew
    }.

hint-most-miles = On average, that sails the most miles.

pic-miles = Miles

no-company-first = Until ship, captain and crew are aboard, you can only throw the other dice.
