# Slash commands, and the lists and panels that they open.

command-play = Start a game, or look through the box
command-game = The game, by any of its names
command-pace = How long a turn may take
command-position = For chess and draughts: a FEN to start from
command-move = Type your move
command-move-move = Your move, such as Nf3, 32-28, QS or roll
command-match = Which of your matches
command-board = Bring a table down to here
command-matches = List your matches, those waiting for you first
command-rules = Learn a game in one screen
command-help = How Parlour works
command-roll = Throw loose dice
command-dice = How many, such as 3d6
command-settings = Notifications, quiet hours, language and text instead of pictures
command-timezone = Your time zone or its city, for quiet hours
command-quiet-hours = Hours without notifications, such as 22-8, or off
command-admin = Parlour's settings and matches in this server

help =
    ## 🎲 Parlour
    Twenty board, dice and card games, to play over minutes or days.
    - **`/play`** starts a game, with friends or computers.
    - **`/next`** shows the move that is waiting for you.

    That is all you need. The rest:
    -# `/learn` and `/rules` teach a game · `/settings` has quiet hours and your language · `/away` stops your clocks
    -# `/daily`, `/night`, `/ladder` and `/tournament` are for a crowd · `/stats` and `/history` look back · `/privacy` has your data
help-pick = Read the rules of a game

rolled = 🎲 { $who } throws **{ $faces }**{ $count ->
    [one] {""}
   *[other] , { $total } in all
}.
no-dice = I cannot read “{ $dice }”. Try `3d6`: up to { $most } dice, with up to { $sides } sides.

matches-title = ### Your matches ({ $count })
matches-none = You have no open matches here. `/play` starts one.
server-title = ### Open matches in this server ({ $count })
server-none = This server has no open matches.
listed-lobby = in the lobby
listed-playing = under way
listed-paused = paused
listed-lost = its channel is gone, so bring it here
menu-fetch = Bring a table to this channel
menu-move-here = Move a match to this channel
menu-end = End a match, with no result
previous-page = Previous
next-page = Next

settings-intro =
    ### Your settings
    They hold in every server. Quiet hours go by **{ $zone }** time; `/settings timezone:` changes that.
notify-auto = DM for cards, else mention me
notify-mention = Call me by mention
notify-dm = Call me by DM
notify-silent = Never call me
quiet-off = No quiet hours
quiet-hours = Quiet from { $start } to { $end }
language-auto = Language: as in Discord
language-own = Language: { $name }
display-pictures = Show pictures
display-text = Show text instead of pictures
no-timezone = I do not know the time zone “{ $zone }”. Type a city and pick a suggestion, such as Europe/Bucharest.
no-quiet-hours = I cannot read “{ $hours }” as quiet hours. Give two different times, such as 22-8 or 10:30pm-7am, or off.

admin-intro =
    ### Parlour in this server
    Choose the channels where matches may be played, and how new ones start.
admin-matches = List, move or end matches
channels-any = Matches in any channel
threads-off = Play in the channel itself
threads-on = A thread for each match
no-not-manager = Only those who may manage this server can do that.
listed-damaged = Match #{ $number } is damaged or lacks its game, and can only be ended
