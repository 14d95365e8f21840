# Say, and the line that a replaced table shrinks to.

more-say = Say
say-intro = The others see it when they next look. It rings nobody.
say-muted = You have muted talk: your hands and calls leave it out.
say-well-played = Well played
say-ouch = Ouch
say-slowpoke = Your turn, slowpoke
say-good-luck = Good luck
say-sorry = Sorry!
said = 💬 { $who }: { $text }
done-say = ✓ Said.
mute-on = Mute talk
mute-off = Unmute talk
no-cannot-say = Nothing can be said here now. Partners must wait until the match is over.
no-said-just-now = You have only just said something. Try again in { $seconds } s.
takes-the-lead = { $who } takes the lead.
highlights-on = Keep a line of notable moves in the channel
highlights-off = Delete every replaced table
