name = Purcelul
aliases = Purcel
tagline = Aruncă de câte ori îndrăznești.
rules = Arunci zarul și aduni, până păstrezi punctele sau le pierzi la un 1. Câștigă primul care strânge 50.
bank = Păstrează { $points }
threw = { $who } dă { $face }.
banked = { $who } păstrează { $points }.
alt = În joc: { $points }. Scorurile, în ordinea locurilor: { $scores }.

lesson-pig-goal = Aruncă zarul și adună. Câștigă primul care păstrează 50 de puncte.
lesson-pig-bank = Păstrează aceste puncte sau mai aruncă o dată, pentru mai multe.
lesson-pig-one = Un **1** pierde toate punctele din acea tură.
