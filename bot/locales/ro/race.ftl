race-threw = { $who } dă { $dice } și merge { $way }.
race-to = { $to ->
        [0] la start
       *[other] la { $to }
    }
race-bounced = până la sosire și înapoi la { $to }
race-at = căsuța { $square }
race-at-start = la start
race-ready = { $where }, gata de aruncare
race-is-ready = ✓
race-all-at-once = Toată lumea poate apăsa **Aruncă** acum.
race-needs = 🏁 { $who } are nevoie de exact **{ $left }**.
no-race-only-roll = În jocul acesta nu ai nimic de ales: doar aruncă.
pic-race-start = Start
