# The box and the lobby.

box-title = ## 🎲 The games box
box-empty = No game fits. Allow more time, or another number of players.
box-pick = Choose a game
box-players = { $players ->
    [0] Any number of players
   *[other] { $players } players
}
box-minutes = { $minutes ->
    [0] Any length
   *[other] Up to { $minutes } minutes
}
about-minutes = from { $minutes } min
shelf-board = **Boards:** { $games }
shelf-dice = **Dice:** { $games }
shelf-cards = **Cards:** { $games }
particulars = { $players } players · age { $age } and up
play-this = Play this game
rules-quick = **Quick game:** { $change }
rules-option = **{ $option }:** { $values }

lobby-join = Join
lobby-leave = Leave
lobby-switch-team = Switch team
lobby-add-computer = Add computer
lobby-remove-computer = Remove computer
lobby-options = Options
lobby-start = Start
lobby-quick = Quick game
lobby-needs = { $missing ->
    [one] *One more player is needed.*
   *[other] *{ $missing } more players are needed.*
}
lobby-ready = { $free ->
    [0] *Ready to start.*
    [one] *Ready to start, with room for one more.*
   *[other] *Ready to start, with room for { $free } more.*
}
lobby-turns-full = **Start:** about { $turns ->
    [one] one turn
   *[other] { $turns } turns
}.
lobby-turns-quick = **Quick game:** about { $turns ->
    [one] one turn
   *[other] { $turns } turns
}. { $change }
lobby-expires = -# Closes { $time } unless it starts.
lobby-closed-expiry = This lobby has expired. Open a new one with `/play`.
lobby-closed-nobody-there = Everyone left this lobby.
lobby-closed-admin = A server manager closed this lobby.
host = host
team = team { $number }

level = Computers' level
level-item = Computers: { $level }
level-random = random
level-easy = easy
level-normal = normal
level-hard = hard

pace-live = Live: 2 minutes a turn
pace-daily = Daily: 24 hours a turn
pace-relaxed = Relaxed: a week a turn
pace-none = No time limit
hints-on = Hints allowed
hints-off = No hints
options-intro =
    ### Options
    Anyone with a seat can choose. Each choice counts at once.
options-position = -# To start from a position of your own, give its FEN to `/play` as `position`.

no-already-seated = You already have a seat here.
no-table-full = Every seat is taken.
no-not-host = Only the host can do that.
no-too-few = { $missing ->
    [one] One more player is needed.
   *[other] { $missing } more players are needed.
} Wait for friends to press Join, or press Add computer.
no-uneven-teams = A team has room for two. Somebody must press Switch team.
no-person-limit = You are in { $limit } open matches, which is the limit. Finish or leave one first; `/matches` lists them.
no-server-limit = This server has { $limit } open matches, which is the limit. A manager can end some with `/admin`.
no-server-only = That works only in a server's channel.
no-channel-not-allowed = Matches are not allowed in this channel. A server manager chooses the channels with `/admin`.
no-permission = I cannot run a match here without: { $permissions }. Ask a server manager to allow it, or use another channel.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
no-no-bot = I was added to this server without my bot account, so I could not keep a table up to date. A manager can add me again: <{ $link }>
