name = Egyptian Ratscrew
aliases = Ratscrew, ERS, Egyptian War, Slap, Snap, Egyptian Rat Slap, Rat Slap, Bataille corse
akin = Slapjack, Beggar My Neighbour, Halli Galli
tagline = Pay up for court cards, slap the pairs, and win the whole pack.
differs = Unlike the usual game, an ace is an ordinary card, only pairs are slapped, and nobody slaps back in.
rules =
    All the cards are dealt face down, and turn onto the pile by themselves. Collect them all to win.
    - A **jack** demands one card from the next player, a **queen** two, a **king** three. An ace is ordinary.
    - A court card among them passes the demand on. Otherwise, or if the payer runs out, the last court card takes the pile.
    - **Two of a rank in a row:** the fastest slap takes the pile, even during a demand.

    A pile goes under its winner’s cards, and the winner leads. With no cards you are out, once your last card can win nothing. After 1,000 turned cards the most cards wins.
    - **Live:** a card turns every two seconds. Press **Slap** on a pair within that time. The time that Discord stamps on your press counts, not when it arrives. A false slap puts one of your cards under the pile.
    - **Duel:** play stops at each pair. Start your private test when it suits you, and press the rank that it names. The quickest right answer takes the pile. You get one try: a wrong answer loses, as does one under half a second or over ten.

    If nobody wins a pair, play goes on. A dead heat goes to the first player after whoever turned the card. A duel that would end before its first pair is dealt again.
quick = The most cards after 150 are turned wins.
option-slaps = Slaps
option-slaps-live = Live: everyone watches and slaps
option-slaps-duel = Duel: a private reaction test for each pair

ready = Ready
slap = Slap!
slap-now = Slap this card
slap-late = Slap the card before
begin = Start my test

card-count = { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
is-out = out
seconds = { NUMBER($seconds, minimumFractionDigits: 3) } s
fault-wrong = wrong
fault-early = too early
fault-slow = too slow

live-how = The cards start when everyone is ready. Slap only on **two of a rank in a row**: a false slap costs a card.
turns-left = { $count } to turn.
time-up = The last card has been turned, so the most cards wins.
pair-up = **A pair: { $cards }!** The quickest takes the pile.
duel-how = Start, then quickly press the rank shown. One try!
find = Slap the { $rank }!
your-attempt = Your result: **{ $result }**. It stays secret until everyone has answered.

raced = ⏱️ { $rank }–{ $rank } · { $tries }
missed = Nobody slaps { $rank }–{ $rank }.
took = { $by ->
        [slap] ✋ { $who } slaps and takes { card-count }.
        [demand] 👑 { $who } collects { card-count } with a court card.
       *[last] { $who } is left with the pile of { card-count }.
    }
summed-took = Piles taken · { $gains }
summed-collected = 👑 Won by court cards · { $gains }
burned = 🙈 { $who } slaps falsely and pays a card.
summed-burned = False slaps · { $gains }
went-out = { $who } has no cards left and is out.
resumed = Play resumes where it stopped.

alt-pile = The pile holds { card-count }, ending in { $cards }.
alt-no-pile = The pile is empty.
alt-demand = { $payer } owes { card-count } to { $claimant }.

pic-ready = Ready
pic-get-ready = Get ready!
pic-pair = A pair!
pic-find = Slap this rank!
pic-owes = Owes
pic-out = Out
pic-done = Done
pic-pile = Pile

no-not-begun = The cards start when everyone has pressed Ready.
no-card-gone = Too late: that card has gone. It costs you nothing.
no-second-test = Your test has already begun, and cannot be taken twice. Answer it now.
no-test-first = Start your test first.
