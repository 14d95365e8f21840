name = Kems
aliases = Kemps, Kent, Chems
tagline = Strânge un careu și fă-i semn partenerului sub nasul tuturor.
differs = Față de jocul la masă, toți schimbă deodată, în ture, iar la Contra trebuie să numești semnul adversarilor.
rules =
    Două echipe, cu partenerii față în față. Fiecare are patru cărți, iar alte patru stau pe masă. Strânge **patru cărți de aceeași valoare** (un careu), apoi fă **semnul secret** al echipei, ca partenerul să strige.

    În fiecare **tură**, fiecare alege în secret un gest și, dacă vrea, un schimb cu masa. Toate se arată deodată, așa că ascunde semnul printre gesturi false. O carte dorită de mai mulți se dă după o prioritate care se rotește. Cărțile de pe masă se strâng după o tură fără schimburi sau după patru ture și revin în joc când se termină pachetul.

    Strigările se judecă după cărțile de la începutul turei, mai întâi Contra:
    - **Kems**: partenerul are careu. **+1**
    - **Dublu Kems**: aveți amândoi. **+4**
    - O strigare falsă dă **1** celeilalte echipe.
    - **Contra Kems**: numești semnul adversarilor când unul dintre ei are careu. **+4**, altfel **−2** și jocul continuă.

    O strigare corectă sau un Kems fals încheie runda. Câștigă prima echipă care atinge scorul stabilit.

    La fiecare rundă, echipa primește un semn nou. Fiecare partener îl poate schimba o dată în prima tură, în care nu se strigă, iar gesturile nu înseamnă nimic.

    Dacă ambii parteneri strigă Kems, contează strigarea falsă, altfel cea mai mare; aceeași Contra contează o dată. După 40 de ture, cărțile se împart din nou. Se joacă cel mult trei runde pentru fiecare punct al scorului stabilit; apoi câștigă cine conduce.
quick = Până la 2 puncte.
option-target = Puncte pentru victorie

gesture-wink = Ochiul
gesture-tongue = Limba
gesture-yawn = Căscatul
gesture-glasses = Ochelarii
gesture-nose = Nasul
gesture-ear = Urechea
gesture-wave = Salutul
gesture-thumb = Degetul

pass = Pas
swap = Ia { $take }, lasă { $give }
give-signal = Fă semnul
any-swap = Fă orice schimb…
other-gesture = Gestul tău: { $gesture }…
is-signal = Semnul echipei tale!
call = Strigă…
back = Înapoi, nu strig
call-kems = Kems!
call-double = Dublu Kems!
call-contra = Contra: { $gesture }
pick-contra = Contra, apoi un schimb…
pick-signal = Schimbă semnul echipei…
label-contra = Contra Kems: { $gesture }
label-signal = Semnul nostru să fie { $gesture }
typed-contra = contra
typed-signal = semn

standing = { $points } din { $target }, cu { $partner }
final = { $points ->
        [one] { $points } punct
        [few] { $points } puncte
       *[other] { $points } de puncte
    }, cu { $partner }
progress = Runda { $deal }, tura { $beat }. { $left ->
        [one] Masa se strânge după această tură.
        [few] Masa mai rămâne cel mult { $left } ture.
       *[other] Masa mai rămâne cel mult { $left } de ture.
    }
beats-left = { $beats ->
        [one] Dacă nu strigă nimeni, runda se încheie după această tură.
        [few] Dacă nu strigă nimeni, runda se încheie peste { $beats } ture.
       *[other] Dacă nu strigă nimeni, runda se încheie peste { $beats } de ture.
    }
last-deal = Aceasta este ultima rundă: câștigă scorul mai mare.
out-of-deals = Nimeni nu a atins scorul stabilit în { $deals ->
        [one] o rundă
        [few] { $deals } runde
       *[other] { $deals } de runde
    }.
your-signal = Semnul tău cu { $partner }: **{ $gesture }**
first-beat = Strânge patru cărți de aceeași valoare, apoi fă semnul. În prima tură, gesturile nu înseamnă nimic.
you-have-four = **Ai careu!** Fă semnul acum sau păcălește-i mai întâi.
you-chose = Ai ales: { $choice }
finish-beat = Acum fă un schimb sau zi pas, în caz că jocul continuă.
call-stakes = **Kems** (+1): partenerul are careu. **Dublu** (+4): aveți amândoi. O strigare falsă le dă lor 1. **Contra** (+4 sau −2): un adversar are careu, iar tu le numești semnul.

dealt = Începe runda { $number }.
agreed = 🤫 Noul semn al echipei tale: { $gesture }.
signal-changed = 🤫 { $who } schimbă semnul echipei: { $gesture }.
moved = { $emoji } { $who } { $kind ->
        [swap] ia { $take } și lasă { $give }.
        [beaten] nu apucă să ia { $take }.
       *[pass] zice pas.
    }
called = 📣 { $who }: „{ $call ->
        [contra] Contra Kems, { $named }
        [double] Dublu Kems
       *[kems] Kems
    }!” { $right ->
        [true] Corect, { $call ->
            [contra] iar un adversar are careu
            [double] amândoi au careu
           *[kems] partenerul are careu
        }: +{ $points } pentru { $team }.
       *[false] { $call ->
            [contra] Semn greșit sau niciun adversar cu careu: −{ $points } pentru { $team }.
            [double] Fals, nu au amândoi careu: +{ $points } pentru { $team }.
           *[kems] Fals, partenerul nu are careu: +{ $points } pentru { $team }.
        }
    }
summed-called = 📣 Strigări · { $gains }
silenced = 📣 { $who }: „{ $call ->
        [double] Dublu Kems
       *[kems] Kems
    }!” { $right ->
        [true] Corect, dar Contra are întâietate.
       *[false] Greșit, dar Contra are întâietate.
    }
swept = { $reshuffled ->
        [true] Cărțile strânse se amestecă din nou. Pe masă: { $cards }
       *[false] Masa se strânge. Cărți noi: { $cards }
    }
thrown-in = Turele s-au terminat, așa că runda se încheie.
unmasked = Semnele au fost { $first } pentru { $ours }, respectiv { $second } pentru { $theirs }.

alt-score = { $team } au { $ours }, ceilalți { $theirs }.
alt-table = Pe masă: { $cards }.
alt-priority = Prioritate: { $who }, apoi în ordinea locurilor.
alt-own = Cărțile tale: { $cards }. Semnul tău: { $gesture }.
alt-holds = are { $cards }
alt-gestures = Până acum, { $team }: { $made }.
alt-showdown = Runda s-a încheiat cu aceste cărți. { $hands }.

pic-priority = Prioritate
pic-signal = Semnul nostru
pic-last-deal = Ultima rundă jucată
pic-gestures = Fiecare echipă are un semn dintre acestea
pic-kems = Kems!
pic-double = Dublu!
pic-contra = Contra!

hint-swap = Acest schimb te apropie cel mai mult de un careu.
hint-pass = Nimic de pe masă nu te ajută.
hint-signal = Ai careu, așa că anunță-ți partenerul.
hint-signalled = Partenerul tău a făcut semnul.
hint-counted = Ți-ai văzut partenerul luând toate cele patru cărți.
hint-sure-card = Ai prioritate, deci a patra carte este a ta: fă semnul pe loc.
hint-feint = Adversarii așteaptă un semn de la tine. Un gest nou îi poate face să strige Contra degeaba.
hint-contra = Un adversar pare să aibă careu și tocmai a făcut un gest nou.

no-call-too-soon = Nimeni nu a făcut încă vreun gest, așa că se strigă abia din a doua tură.
no-second-call = Ai strigat deja în această tură. Acum fă un schimb sau zi pas.
no-signal-fixed = Poți schimba semnul echipei cu altul o singură dată, în prima tură a unei runde.
no-bad-swap = Un schimb ia o carte de pe masă și lasă una din mâna ta.
no-name-gesture = Numește un singur gest: { $gestures }
