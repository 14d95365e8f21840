# Pentru cine nu scrie comenzi.

my-invitation = Invitația mea
