"""Sets of matches with entrants and one scoreboard. No I/O."""
