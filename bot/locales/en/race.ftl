# What Goose and Snakes share.

race-threw = { $who } throws { $dice } and goes { $way }.
race-to = { $to ->
        [0] to the start
       *[other] to { $to }
    }
race-bounced = past the goal and back to { $to }
race-at = square { $square }
race-at-start = at the start
race-ready = { $where }, ready
race-is-ready = ✓
race-all-at-once = Everyone can press **Roll** now.
race-needs = 🏁 { $who } needs exactly **{ $left }**.
no-race-only-roll = In this game there is nothing to choose: just roll.
pic-race-start = Start
