# Tournaments.

command-tournament = Open a tournament for 3 to 128 people, or bring its board down
command-tournament-game = The game; leave it out to see the tournament that is under way
command-tournament-format = Who meets whom; Swiss unless you say
command-tournament-rounds = How many rounds a Swiss has
command-tournament-start = When it starts by itself, such as 18:00, 3d or 2027-03-14 18:00
command-tournament-days = How many days a round may take
command-tournament-quick = Play quick games, also if it starts by itself
system-swiss = Swiss
system-round-robin = Round robin
system-knockout = Knockout

tournament-title-swiss = { $game }: Swiss tournament
tournament-title-round-robin = { $game }: round-robin tournament
tournament-title-knockout = { $game }: knockout tournament
tournament-table-named = -# 🏆 { $name } · round { $round }
tournament-table-swiss = -# 🏆 Swiss tournament · round { $round }
tournament-table-round-robin = -# 🏆 Round-robin tournament · round { $round }
tournament-table-knockout = -# 🏆 Knockout tournament · round { $round }
tournament-about-swiss = Everyone plays every round, against others on a like score.
tournament-about-round-robin = Everyone meets everyone.
tournament-about-knockout = The best of each match go on, until one is left.
tournament-teams = Two who join one after the other are a team throughout.
tournament-no-threads = -# All tables will open right here, since I cannot create threads in this channel.
tournament-rounds = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
tournament-organiser = organised by { $who }
tournament-entrants = **Entered: { $count }**
tournament-starts = -# Starts { $time }, or when the organiser says.
tournament-too-few = Fewer than three had joined in time, so it did not start.
tournament-cancelled = ⚖️ The organiser cancelled this tournament.

tournament-progress-swiss = **Round { $round } of { $rounds }**
tournament-progress-round-robin = **Played: { $played } of { $matches }**
tournament-progress-knockout = **Round { $round }**
tournament-under-way = { $count ->
    [one] -# 1 match is under way.
   *[other] -# { $count } matches are under way.
} Next deadline: { $time }.
tournament-held = A match is waiting to open, since a player or the server has too many open ones.
tournament-more = … and { $count } more
tournament-withdrawn = withdrawn
tournament-absent = missed a match
tournament-removed = removed
tournament-idle = made no move
tournament-legend = -# Level points are parted by { $names }.
tournament-about-buchholz = Buchholz (BH)
tournament-about-sonneborn_berger = Sonneborn-Berger (SB)
tournament-about-direct_encounter = direct encounter (DE)
tournament-mark-buchholz = BH { $value }
tournament-mark-sonneborn_berger = SB { $value }
tournament-mark-direct_encounter = DE #{ $value }
tournament-round = Round { $round }
tournament-round-short = R{ $round }
tournament-latest = Latest
tournament-points-short = Pts
tournament-final = ### Final standings
tournament-won = 🏆 { $who } { $count ->
    [one] wins the tournament!
   *[other] share first place!
}
tournament-many = { $count } entrants
tournament-no-winner = Nobody was left to win it.
tournament-ruled-win = -# ⚖️ Round { $round }: the organiser gave the win to { $who }.
tournament-ruled-draw = -# ⚖️ Round { $round }: the organiser made the match of { $who } a draw.
tournament-ruled-forfeit = -# ⚖️ Round { $round }: the organiser ruled a forfeit by { $who }.
tournament-ruled-removal = -# ⚖️ The organiser removed { $who }.
tournament-earlier-rulings = -# ⚖️ Earlier rulings by the organiser: { $count }. The download marks them.
alert-tournament = { $title }. It is over, and you are on the podium!

tournament-my-match = My match
tournament-withdraw = Withdraw
tournament-standings = All standings
tournament-pairings = Pairings
tournament-download = Download results
tournament-organise = Organise
tournament-own-match = -# 🏆 This match ends { $time } at the latest.{ $others ->
    [0] {""}
   *[other] {" "}You have { $others } more in this tournament; `/matches` lists them.
}
tournament-wait = You have no match just now. I will call you when your next one opens.
tournament-bye = You have a bye this round, which counts as a win.
tournament-may-return = Press **Join** to come back.
tournament-you-missed = You missed a match, so you are not being paired.
tournament-all-played = You have no more matches to play.
tournament-out = You are out of this tournament. Thanks for playing!
tournament-opening = Your match opens shortly, unless you have too many open ones; `/matches` lists them.
tournament-needs-partner = You play as soon as one more person joins, as your partner.
tournament-late = ✓ You are in, from the next pairing.
sure-withdraw = You forfeit the matches that you are playing, and are paired no more. Your results stay.
sure-withdraw-yes = Yes, withdraw
tournament-elsewhere = The tournament's board is in { $channel }.

tournament-panel =
    ### Organise
    Once it has started, the board tells everyone what you change.
tournament-pick-match = Decide or correct a match
tournament-pick-result = Choose the result
tournament-places = Places: { $places }
tournament-rule-win = { $who } wins
tournament-rule-forfeit = { $who } forfeits
tournament-rule-draw = A draw
tournament-remove = Remove an entrant
tournament-remove-intro = Whoever you choose forfeits their open matches, and is paired no more.
tournament-cancel = Cancel the tournament
sure-tournament-cancel = This closes its open matches, and cannot be undone.
sure-tournament-cancel-yes = Yes, cancel it

tournament-result-bye = bye
tournament-result-playing = playing
tournament-result-later = opens soon
tournament-result-forfeit = { $score } by forfeit

tournament-setting-up =
    ### { $title }
    You can change these until it starts.
tournament-seeding-rating = Seeded by rating
tournament-seeding-draw = Seeded by a draw
tournament-seeding-listed = Seeded in the order of the list
tournament-round-days = { $days ->
    [one] up to 1 day a round
   *[other] up to { $days } days a round
}
tournament-details = Name and days
tournament-details-duel = Name and clock
tournament-field-name = Name
tournament-field-name-note = Such as Spring Cup. It stands on every table.
tournament-field-clock = Clock
tournament-field-clock-note = Such as 10+5 or 3d+12h. Leave it empty for a time limit on each turn.
tournament-field-days = Days a round may take
tournament-field-days-note = Leave it empty, and a round is long enough for its matches.
no-tournament-days = “{ $text }” is not a number of days from 1 to { $most }.
tournament-arrange = Change the order
tournament-order = ### The order of seeding
tournament-pick-seed = Who is number { $number }?
tournament-order-done = Done
tournament-invitation = ✉️ { $who } invites you: **{ $title }**
tournament-go-to-board = See the tournament
tournament-entered = ✓ You are in. I will call you when your first match opens.

page-organisers = Tournaments
organisers-intro = Who may open a tournament? Managers always may, and can organise any.
organisers-everyone = Everyone
organisers-managers = Only managers
organisers-role = The role { $role }

no-tournament-none = No tournament is open here. Name a game to open one, as in `/tournament game:chess`.
no-tournament-over = That tournament is over.
no-tournament-signing-up = That tournament has not started yet.
no-tournament-playing = That tournament has started.
no-tournament-stale = The tournament has moved on, so nothing was changed.
no-tournament-entered = You are in this tournament already.
no-tournament-not-entered = You are not in this tournament.
no-tournament-closed = This tournament has no round left that you could join.
no-tournament-all-entered = Everyone whom you picked has joined already.
no-tournament-side-left = They have left the tournament, so they cannot go on to the next round.
no-tournament-full = This tournament is full, with { $limit } people.
no-tournament-too-few = A tournament needs three people. Still to press Join: { $missing }.
no-tournament-too-late = The next round has gone on from that result, so it can no longer be changed like that.
no-tournament-limit = This server has { $limit } open tournaments, which is the limit.
no-not-organiser = Only the organiser or a server manager can do that.
no-may-not-organise = You may not open tournaments here. A server manager chooses who may, with `/admin`.
no-moment = I cannot read “{ $moment }” as a time in the next { $days } days. Try `18:00`, `2h`, `3d` or `2027-03-14 18:00`.
