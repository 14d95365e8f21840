my-game = My game
side-goal-high = The highest score wins.
side-goal-low = The lowest score wins.
side-goal-race = Win your own game in the fewest rounds.
side-score = scored { $score }
side-rounds = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
side-won = beat the computers in { $rounds }
side-lost = lasted { $rounds }
side-lost-with = reached { $score } in { $rounds }
side-unfinished = did not finish
no-no-equal-luck = That game cannot be played with the same luck for everyone.
no-gave-up = You gave this game up, and everyone has one try.
ended-own-game = ### 🏁 Your game is over
no-had-try = You have had your one try at this luck.
