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
   *[other] Up to { $minutes } minutes, live
}
box-days = Up to { takes-days }
takes-minutes = { $minutes } min
takes-days = { $days ->
    [one] 1 day
   *[other] { $days } days
}
shelf-board = **Boards:** { $games }
shelf-dice = **Dice:** { $games }
shelf-cards = **Cards:** { $games }
particulars = { $players } players · age { $age } and up
play-this = Play this game
box-opponent = Choose a game to play with { $who }.
game-unknown = There is no game “{ $game }”. Which do you mean?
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
lobby-accept = Accept
lobby-decline = Decline
lobby-invite = Invite people
lobby-needs = { $missing ->
    [one] *One more player is needed.*
   *[other] *{ $missing } more players are needed.*
}
lobby-ready = { $free ->
    [0] *Ready to start.*
    [one] *Ready to start, with room for one more.*
   *[other] *Ready to start, with room for { $free } more.*
}
lobby-awaits-guests = *It starts when every guest has accepted.*
lobby-starts = *Starts by itself { $time }.*
lobby-only-side-by-side = *The table seats { $seats }, so you can only play side by side.*
lobby-side-by-side-means = Each of you plays { $seats ->
    [1] alone
   *[other] computers
}, with the same luck.
lobby-rated = Rated
lobby-unrated-luck = Unrated: pure luck
lobby-unrated-side-by-side = Unrated: side by side
lobby-unrated-computers = Unrated: a computer plays
lobby-unrated-position = Unrated: a set-up position
running-score = Wins so far: { $scores }
lobby-expires = -# Closes { $time } unless it starts.
lobby-closed-expiry = This lobby has expired. Open a new one with `/play`.
lobby-closed-nobody-there = Everyone left this lobby.
closed-expiry = { lobby-closed-expiry }
closed-nobody-there = { lobby-closed-nobody-there }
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
    Each choice counts at once.
length-quick = Side by side: the quick game
length-full = Side by side: the full game
access-open = Anyone may join
access-invited = By invitation only
seats-pick = Choose seats and colours
seats-drawn = Draw all seats at random
seat-number = seat { $number }
remove-pick = Remove somebody
drop-position = Use the usual position
save-defaults = Save as this server's default
defaults-saved = ✓ New lobbies of this game open with these options. `/admin` can undo that.
page-defaults = Default options
defaults-intro =
    ### Default options
    To set a game's, open it with `/play`, choose in **Options** and save.
defaults-reset = Go back to the box's rules
options-position = -# To start from a position of your own, give its FEN to `/play` as `position`.

## Invitations

challenge = Challenge
command-opponent = Somebody to invite
command-lobbies = List the open lobbies, or ask to be told when a game opens
guest-invited = ✉️ { $who } · invited
guests-declined = -# Declined: { $who }
lobby-call-invited = { $who } invites you to play { $game }.
lobby-call-opened = { $who } is looking for players for { $game }.
lobby-call-ready = Your lobby for { $game } is ready to start.
lobby-call-declined = { $who } will not play { $game } this time.
lobby-call-expired = Your lobby for { $game } has expired.
invitation-accepted = ✓ You have a seat at { $game }.
invitation-declined = You have declined.
page-refusals = Invitations
invitations-on =
    ### Invitations
    People can invite you to play.
invitations-off =
    ### Invitations
    Nobody can invite you.
invitations-refused = You take none from: { $people }
refuse-one = No more invitations from { $name }
refuse-all = No invitations from anyone
allow-all = Allow invitations
refuse-pick = Refuse somebody's invitations
allow-pick = Allow somebody's again
lobbies-title = ### Open lobbies ({ $count })
lobbies-none = No lobby is open. `/play` opens one.
watch-pick = Tell me when a game opens here
watching = 🔔 You are told of new lobbies for { $games }. Pick a game again to stop.

no-invitation-only = This lobby is by invitation only. Ask its host, or open your own with `/play`.
no-seats-held = The remaining seats are held for guests.
no-removed = The host has removed you from this lobby.
no-not-invited = You have no open invitation here.
no-not-in-lobby = That person is no longer in this lobby.
no-already-here = { $name } is already seated or invited.
no-inviting-self = You cannot invite yourself.
no-inviting-bot = Bots take no invitations. To play against me, use `/play` and press Add computer.
no-guest-cannot-see = { $name } cannot see this channel.
no-guest-gone = That person is not in this server.
no-takes-no-invitations = { $name } is not taking invitations.
no-guest-limit = You have invited { $name } { $limit } times in a day without a yes, which is the limit. They can still press Join.
no-invitation-limit = You can send { $limit } invitations a day, not counting those that are accepted. People can still press Join.
no-too-few-people = Side by side needs at least two people. Wait for friends to press Join, or invite them.
no-too-many = The table seats { $seats }. Play side by side, or remove somebody in Options.
no-takes-no-position = This game cannot start from a `position`. Chess and draughts can.
no-old-box = This menu is out of date. Use `/play` again.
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
no-accept-in-lobby = The rematch is waiting for you. Press **Accept** on its message.
lobby-begin = Start
form-full = Full game
form-quick = Quick game
form-one-deal = One deal
form-side-by-side = Side by side
form-time = About { $time }.
form-time-with-orders = About { $time }, or { $ordered } with orders.
lobby-closes = Closes { $time }
options-for-guests =
    ### Options
    The host chooses the rules and the pace.
