"""Game night: one group, a series of matches, one scoreboard."""
