# Play together: a slow table runs live while everyone is present.

more-together = Play together
meeting-intro =
    When shall everyone be here? I call those who agree. Leaving early costs nothing.
    -# Times are in { $zone }. `/settings timezone:` changes that.
meeting-now = Now
meeting-later = Later…
meeting-today = Today, { $time }
meeting-tomorrow = Tomorrow, { $time }
meeting-withdraw = I cannot come
meeting-here = I'm here
meeting-stage-planned = 📅 Play together on { $time }? In: { $who }
meeting-stage-now = 📅 Play together now? In: { $who }
meeting-stage-gathering = 📅 Playing together once everyone is here.
meeting-stage-live = ⚡ Everyone is here.
meeting-declined = -# Cannot come: { $who }
done-meeting = ✓ The others can see it on the table.
note-meeting-off = 📅 { $who } cannot come, so playing together is off.
no-time-passed = That time has passed. Pick another under **More** › **Play together**.
call-invited = { $who }, will you play together?
call-meeting = { $who }, it is time to play together.
alert-invited = You are asked to play { $game } together
alert-meeting = It is time to play { $game } together
