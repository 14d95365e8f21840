# Spune, și rândul care rămâne dintr-o masă înlocuită.

more-say = Spune
say-intro = Ceilalți văd mesajul când se uită data viitoare. Nu sună la nimeni.
say-muted = Ai oprit mesajele: nu apar în mâna ta și nici în chemări.
say-well-played = Bine jucat
say-ouch = Au
say-slowpoke = E rândul tău, melcule
say-good-luck = Baftă
say-sorry = Scuze!
said = 💬 { $who }: { $text }
done-say = ✓ Ai spus.
mute-on = Oprește mesajele
mute-off = Pornește mesajele
no-cannot-say = Acum nu se poate spune nimic aici. Partenerii așteaptă până la sfârșitul partidei.
no-said-just-now = Tocmai ai spus ceva. Încearcă din nou peste { $seconds } s.
takes-the-lead = { $who } trece în frunte.
highlights-on = Păstrează în canal un rând despre mutările deosebite
highlights-off = Șterge orice masă înlocuită
