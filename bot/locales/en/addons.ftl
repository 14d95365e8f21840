no-game-missing = ⏸️ **Paused**, because the game “{ $game }” is not installed at the moment. Nothing is lost: play goes on when the bot's host puts it back.
paused-game-missing = ⏸️ **Paused**, because the game was not installed. Any player can resume.
