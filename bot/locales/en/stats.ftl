# Leaderboards, stats, history and replays.

command-leaderboard = This server's best players, overall or in one game
command-stats = Somebody's matches, wins, streaks, rivals and rating
command-history = Finished matches, to step through or share
command-player = Whose; yours unless you say
command-history-player = Only the matches of this player

scope-all = All games
wins-in = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
} in { $matches ->
    [one] 1 match
   *[other] { $matches } matches
}

leaders-title = ### 🏆 Leaderboard · { $scope }
leader-rated = { $rank } { $who } · **{ $rating }** · { $record }
leader-luck = { $rank } { $who } · { $record }
leaders-month = **{ $season }** · by wins
leaders-month-none = No match between people yet this month.
leaders-all-time = **All time**
leader-unnamed = Somebody
season = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
leaders-none = Nobody is on it yet. Finish a match against other people to be the first.
leaders-note-rated = -# Matches with computers, take-backs or a set-up position are unrated. Whoever takes a hint gains nothing.
leaders-note-luck = -# Pure luck, so only wins count, in matches without computers.
leaders-share = Show it to everyone

stats-none = They have finished no match in this server yet.
stats-none-own = You have no finished matches outside a server yet. `/play` starts one.
no-stats-only-own = Here I show only your own matches. Ask in a server to see somebody else’s.
stats-title = ### 📊 { $who } · { $scope }
stats-rating = Rating **{ $rating }**, after { $matches ->
    [one] 1 rated match
   *[other] { $matches } rated matches
}
stats-unrated = No rating yet: that takes a match between people, without help.
stats-luck = A game of pure luck has no rating.
stats-matches = Matches: **{ $matches }** · won: **{ $wins }** · drawn: **{ $draws }**
stats-streak = Wins in a row: **{ $now }** · longest run: **{ $longest }**
stats-best = Best score: { $scores }
stats-best-full = **{ $score }**
stats-best-quick = **{ $score }** in a quick game
stats-plot = The rating goes from { $first } to { $last }, with a low of { $lowest } and a high of { $highest }.
stats-games = **Most played**
stats-rivals = **Head to head**
stats-rival = - { $name }: { $ahead } ahead, { $level } level, { $behind } behind
stats-history = List these matches

history-title = ### 📜 Finished matches · { $scope }
history-none = There are none yet. `/play` starts one.
history-none-here = There are none here that you can see.
history-side-by-side = side by side
history-unrated = unrated
history-pick = Replay a match
history-older = Older
history-newest = Newest

replay-open = Step through it
replay-at = -# Replay · after { $at } of { $actions } moves
replay-move = ▶️ { $who }: { $move }
replay-back = Back
replay-next = Next move
replay-start = Start
replay-end = End
replay-rewind = −{ $leap }
replay-forward = +{ $leap }
replay-share = Share as an animation
replay-alt = An animated replay of { $name } between { $who }.
no-sealed = Others can still play with this same luck. The replay opens once they are done.
no-film-busy = I am drawing another animation. Try again in a few seconds.
stats-none-own-here = You have finished no match in this server yet. `/play` starts one.
stats-overturned = -# Overturned by an organiser, and counted here as played: { $count }
history-overturned = overturned by the organiser
ended-overturned = -# The organiser has overturned this result.
