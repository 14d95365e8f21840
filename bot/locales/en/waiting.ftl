# For somebody who types no commands.

my-invitation = My invitation
