name = Kems
aliases = Kemps, Kent, Signal, Quems, Canes
tagline = Collect four of a kind and tip off your partner under everyone’s nose.
differs = Unlike at a real table, everyone swaps at once, in beats, and Contra must name the other team’s signal.
rules =
    Two teams, partners opposite. Everyone holds four cards, and four lie on the table. Collect **four of a rank**, then give your team’s **secret signal** for your partner to call.

    In each **beat** everyone secretly swaps a card with the table, or passes, and makes a gesture. All are shown together, so hide your signal among decoys. A card that several want goes by a priority that rotates. The table is swept after a beat with no swap, or after four beats; swept cards come back when the stock runs out.

    Calls are judged on the hands as the beat began, Contra first:
    - **Kems**: your partner holds four. **+1**
    - **Double Kems**: you both do. **+4**
    - A false one gives the other team **1**.
    - **Contra Kems**: name the other team’s signal while one of them holds four. **+4**, or **−2** and play goes on.

    A right call or a false Kems ends the deal. The first team to the target wins.

    Each deal hands your team a new signal. Either partner may change it once in the first beat, which has no calls and whose gestures mean nothing.

    If both partners call Kems, a false call counts, or else the higher; the same Contra counts once. A deal is thrown in after 40 beats. After three deals for each point of the target, the higher score wins.
quick = First to 2 points.
option-target = Points to win

gesture-wink = Wink
gesture-tongue = Tongue
gesture-yawn = Yawn
gesture-glasses = Shades
gesture-nose = Nose
gesture-ear = Ear
gesture-wave = Wave
gesture-thumb = Thumb

pass = Pass
swap = Take { $take }, give { $give }
give-signal = Give the signal
any-swap = Make any swap…
other-gesture = Your gesture: { $gesture }…
is-signal = Your team’s signal!
call = Call…
back = Back, no call
call-kems = Kems!
call-double = Double Kems!
call-contra = Contra: { $gesture }
pick-contra = Contra, and then a swap…
pick-signal = Change your team’s signal…
label-contra = Contra Kems: { $gesture }
label-signal = Make our signal { $gesture }
typed-contra = contra
typed-signal = signal

standing = { $points } of { $target }, with { $partner }
final = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, with { $partner }
progress = Deal { $deal }, beat { $beat }. { $left ->
        [one] The table is swept after this beat.
       *[other] The table stays for up to { $left } beats.
    }
beats-left = { $beats ->
        [one] Without a call, the deal is thrown in after this beat.
       *[other] Without a call, the deal is thrown in after { $beats } more beats.
    }
last-deal = This is the last deal: the higher score wins.
out-of-deals = Nobody reached the target in { $deals } deals.
your-signal = Your signal with { $partner }: **{ $gesture }**
first-beat = Collect four of a rank, then make the signal. In this first beat gestures mean nothing.
you-have-four = **You hold four of a rank!** Signal now, or bluff first.
you-chose = You chose: { $choice }
finish-beat = Now swap or pass, in case play goes on.
call-stakes = **Kems** (+1): your partner holds four. **Double** (+4): you both do. A false one gives away 1. **Contra** (+4 or −2): a rival holds four, and you name their signal.

dealt = Deal { $number } begins.
agreed = 🤫 Your team’s new signal is { $gesture }.
signal-changed = 🤫 { $who } changes your team’s signal to { $gesture }.
moved = { $emoji } { $who } { $kind ->
        [swap] takes { $take } and gives { $give }.
        [beaten] is beaten to { $take }.
       *[pass] passes.
    }
called = 📣 { $who }: “{ $call ->
        [contra] Contra Kems, { $named }
        [double] Double Kems
       *[kems] Kems
    }!” { $right ->
        [true] Right, { $call ->
            [contra] and a rival holds four
            [double] both hold four
           *[kems] the partner holds four
        }: +{ $points } for { $team }.
       *[false] { $call ->
            [contra] Wrong signal, or no rival holds four: −{ $points } for { $team }.
            [double] False, they do not both hold four: +{ $points } for { $team }.
           *[kems] False, the partner does not hold four: +{ $points } for { $team }.
        }
    }
summed-called = 📣 Calls · { $gains }
silenced = 📣 { $who }: “{ $call ->
        [double] Double Kems
       *[kems] Kems
    }!” { $right ->
        [true] Right, but the Contra beats it.
       *[false] False, but the Contra comes first.
    }
swept = { $reshuffled ->
        [true] The swept cards are shuffled back. New table: { $cards }
       *[false] The table is swept. New cards: { $cards }
    }
thrown-in = The deal has run out of beats and is thrown in.
unmasked = The signals were { $first } for { $ours }, and { $second } for { $theirs }.

alt-score = { $team } have { $ours }, the others { $theirs }.
alt-table = On the table: { $cards }.
alt-priority = First pick: { $who }, then clockwise.
alt-own = Your hand: { $cards }. Your signal: { $gesture }.
alt-holds = has { $cards }
alt-gestures = So far, { $team }: { $made }.
alt-showdown = The deal ended with these hands. { $hands }.

pic-priority = First pick
pic-signal = Our signal
pic-last-deal = The last deal
pic-gestures = Each team’s signal is one of these
pic-kems = Kems!
pic-double = Double!
pic-contra = Contra!

hint-swap = This swap does most for your chance of four.
hint-pass = Nothing on the table helps you.
hint-signal = You hold four of a rank, so tell your partner.
hint-signalled = Your partner has made the signal.
hint-counted = You have watched your partner take all four.
hint-sure-card = You have first pick, so the fourth card is yours: signal at once.
hint-feint = Your rivals expect a signal from you. A new decoy may lure a wrong Contra.
hint-contra = A rival seems to hold four, and has just made a new gesture.

no-call-too-soon = Nobody has made a gesture yet, so calls begin in the second beat.
no-second-call = You have already called in this beat. Now swap or pass.
no-signal-fixed = You can change your team’s signal to another only once, in the first beat of a deal.
no-bad-swap = A swap takes one card from the table and gives one from your hand.
no-name-gesture = Name one gesture: { $gestures }
