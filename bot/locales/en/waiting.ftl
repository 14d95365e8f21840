# For somebody who types no commands.

my-invitation = My invitation
my-turn = My turn
this-waits = I cannot read messages, but this is waiting for you:
nothing-waits = I cannot read messages, and nothing is waiting for you. Would you like to start a game?
