# Cea mai scurtă durată a unui joc.

option-length-one-deal = O singură rundă
title-one-deal = ### { $name } · o singură rundă
rules-one-deal = **O singură rundă:** { $change }
stats-best-one-deal = **{ $score }** într-o singură rundă
