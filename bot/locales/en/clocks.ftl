clock-name = Clock { $clock }
command-clock = A clock for chess, draughts or Morris: minutes+seconds a move, such as 3+2, or 3d+12h
no-unknown-clock = “{ $text }” is not a clock. Write the minutes for each side and the seconds that a move adds, such as 3+2, or days and hours, such as 3d+12h.
no-clock-out-of-range = A clock starts with between { $seconds } seconds and { $days } days, and a move adds at most { $added } days.
no-takes-no-clock = Only chess, draughts and Morris have a clock. For this game, choose a pace: fast is 30 seconds a turn.
