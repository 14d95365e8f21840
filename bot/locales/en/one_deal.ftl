# The shortest length of a game.

option-length-one-deal = One deal
title-one-deal = ### { $name } · one deal
rules-one-deal = **One deal:** { $change }
stats-best-one-deal = **{ $score }** in one deal
