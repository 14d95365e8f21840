# Ladders.

command-ladder = Show the server's ladder in a game for two, or start one
command-ladder-game = The game, such as chess

ladder-title = ## 🪜 { $game } ladder
ladder-about = -# Join at the bottom. Challenge somebody up to { $reach } steps above you, and win to take their step.
ladder-empty = Nobody is on it yet.
ladder-more = … and { $count } more. **Challenge** tells you your step.
ladder-sinking = -# 💤 No match for { $days } days: sinking, and in the end off the ladder.
ladder-challenge = Challenge
ladder-table = -# 🪜 Ladder challenge

ladder-pick = You are on step { $step }. Whom do you challenge?
ladder-nobody = You are on step { $step }, and can challenge nobody just now.
ladder-is-away = -# On holiday: { $who }
ladder-is-playing = -# Playing you already: { $who }
ladder-is-resting = -# Played you in the last week: { $who }
ladder-is-busy = -# Challenged by two others: { $who }
ladder-challenged = ✓ Your match opens in a moment. If they do not answer in time, you take their step.
ladder-elsewhere = That ladder is in { $channel }.
sure-ladder-leave = You lose your step and your open challenges. If you join again, you start at the bottom.
sure-ladder-leave-yes = Yes, leave

no-ladder-none = This server has no ladder yet. Name a game to start one, as in `/ladder game:chess`.
no-ladder-duels-only = A ladder needs a game for two without luck. There are { $games }.
no-ladder-not-on = You are not on this ladder. Press Join to start at the bottom.
no-ladder-already-on = You are on this ladder already, on step { $step }.
no-ladder-full = This ladder is full, with { $limit } people.
no-ladder-on-top = You are at the top, so it is for the others to challenge you.
no-ladder-one-at-a-time = You have an open challenge. Finish that match first; `/next` shows it.
no-ladder-you-are-away = You are on holiday. Come back with `/away 0`, and then challenge.
no-ladder-out-of-reach = The ladder has changed, and you cannot challenge them now. Press Challenge again.
no-ladder-no-room = They have too many open matches for another. Challenge somebody else, or try later.
