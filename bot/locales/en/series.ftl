scoreboard-waits = The scoreboard says how things stand.
no-series-over = That is over, so this button no longer does anything.
