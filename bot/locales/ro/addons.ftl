no-game-missing = ⏸️ **În pauză**, pentru că jocul „{ $game }” nu este instalat acum. Nu se pierde nimic: jocul continuă când gazda botului îl pune la loc.
paused-game-missing = ⏸️ **În pauză**, pentru că jocul nu era instalat. Orice jucător poate relua.
