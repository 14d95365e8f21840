"""What a server could do without, one folder each. `bot.discovery` finds them."""
