# Pentru cine nu scrie comenzi.

my-invitation = Invitația mea
my-turn = Rândul meu
this-waits = Nu citesc mesaje, dar iată ce te așteaptă:
nothing-waits = Nu citesc mesaje și nu te așteaptă nimic. Vrei să începi un joc?
