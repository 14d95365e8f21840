box-title = ## 🎲 Cutia cu jocuri
box-empty = Niciun joc nu se potrivește. Alege mai mult timp sau alt număr de jucători.
box-pick = Alege un joc
box-players = { $players ->
    [0] Oricâți jucători
   *[other] { $players } jucători
}
box-minutes = { $minutes ->
    [0] Orice durată
    [few] Până la { $minutes } minute, în direct
   *[other] Până la { $minutes } de minute, în direct
}
box-days = Până la { takes-days }
takes-minutes = { $minutes } min
takes-days = { $days ->
    [one] o zi
    [few] { $days } zile
   *[other] { $days } de zile
}
shelf-board = **Pe tablă:** { $games }
shelf-dice = **Cu zaruri:** { $games }
shelf-cards = **Cu cărți:** { $games }
particulars = { $players } jucători · de la { $age } ani
play-this = Joacă acest joc
box-opponent = Alege un joc pe care să-l joci cu { $who }.
game-unknown = Nu există jocul „{ $game }”. La care te gândești?
rules-quick = **Joc rapid:** { $change }
rules-option = **{ $option }:** { $values }

lobby-join = Intră
lobby-leave = Ieși
lobby-switch-team = Schimbă echipa
lobby-add-computer = Adaugă calculator
lobby-remove-computer = Scoate calculator
lobby-options = Opțiuni
lobby-start = Începe
lobby-quick = Joc rapid
lobby-accept = Accept
lobby-decline = Refuz
lobby-invite = Invită jucători
lobby-needs = { $missing ->
    [one] *Mai trebuie un jucător.*
   *[other] *Mai trebuie { $missing } jucători.*
}
lobby-ready = { $free ->
    [0] *Se poate începe.*
    [one] *Se poate începe; mai este un loc.*
   *[other] *Se poate începe; mai sunt { $free } locuri.*
}
lobby-awaits-guests = *Începe când acceptă toți invitații.*
lobby-starts = *Pornește singură { $time }.*
lobby-only-side-by-side = *Masa are { $seats } locuri, așa că puteți juca doar în paralel.*
lobby-side-by-side-means = Fiecare joacă { $seats ->
    [1] singur
   *[other] contra calculatorului
}, cu același noroc.
lobby-rated = Contează la rating
lobby-unrated-luck = Fără rating: doar noroc
lobby-unrated-side-by-side = Fără rating: în paralel
lobby-unrated-computers = Fără rating: joacă un calculator
lobby-unrated-position = Fără rating: poziție aleasă
running-score = Victorii până acum: { $scores }
lobby-expires = -# Se închide { $time } dacă nu începe.
lobby-closed-expiry = Masa a expirat. Deschide alta cu `/play`.
lobby-closed-nobody-there = Toți au plecat de la această masă.
closed-expiry = { lobby-closed-expiry }
closed-nobody-there = { lobby-closed-nobody-there }
lobby-closed-admin = Un administrator a închis această masă.
host = gazdă
team = echipa { $number }

level = Nivelul calculatoarelor
level-item = Calculatoare: { $level }
level-random = la întâmplare
level-easy = ușor
level-normal = normal
level-hard = greu

pace-live = În direct: 2 minute pe tură
pace-daily = Zilnic: 24 de ore pe tură
pace-relaxed = Lejer: o săptămână pe tură
pace-none = Fără limită de timp
hints-on = Cu indicii
hints-off = Fără indicii
options-intro =
    ### Opțiuni
    Fiecare alegere se aplică imediat.
length-quick = În paralel: jocul rapid
length-full = În paralel: jocul întreg
access-open = Poate intra oricine
access-invited = Doar cu invitație
seats-pick = Alege locurile și culorile
seats-drawn = Trage toate locurile la sorți
seat-number = locul { $number }
remove-pick = Scoate pe cineva
drop-position = Folosește poziția obișnuită
save-defaults = Salvează pentru tot serverul
defaults-saved = ✓ Mesele noi ale acestui joc se deschid cu aceste opțiuni. Poți anula din `/admin`.
page-defaults = Opțiuni implicite
defaults-intro =
    ### Opțiuni implicite
    Ca să le stabilești pentru un joc, deschide-l cu `/play`, alege în **Opțiuni** și salvează.
defaults-reset = Revino la regulile din cutie
options-position = -# Ca să pornești dintr-o poziție anume, dă-i comenzii `/play` FEN-ul ei la `position`.

## Invitations

challenge = Provoacă
command-opponent = Pe cine inviți
command-lobbies = Vezi mesele deschise sau cere să afli când se deschide un joc
guest-invited = ✉️ { $who } · are invitație
guests-declined = -# Refuz de la: { $who }
lobby-call-invited = { $who } te invită la { $game }.
lobby-call-opened = { $who } caută jucători pentru { $game }.
lobby-call-ready = La masa ta de { $game } se poate începe.
lobby-call-declined = Invitația la { $game } a fost refuzată de { $who }.
lobby-call-expired = Masa ta de { $game } a expirat.
invitation-accepted = ✓ Ai un loc la { $game }.
invitation-declined = Ai refuzat invitația.
page-refusals = Invitații
invitations-on =
    ### Invitații
    Ceilalți te pot invita la joc.
invitations-off =
    ### Invitații
    Nimeni nu te poate invita.
invitations-refused = Nu primești invitații de la: { $people }
refuse-one = Fără alte invitații de la { $name }
refuse-all = Fără invitații de la nimeni
allow-all = Permite invitațiile
refuse-pick = Refuză invitațiile cuiva
allow-pick = Permite din nou invitațiile cuiva
lobbies-title = ### Mese deschise ({ $count })
lobbies-none = Nu este nicio masă deschisă. Deschide una cu `/play`.
watch-pick = Anunță-mă când se deschide aici un joc
watching = 🔔 Te anunț de mesele noi de { $games }. Alege din nou un joc ca să renunți.

no-invitation-only = La această masă se intră doar cu invitație. Cere-i una gazdei sau deschide alta cu `/play`.
no-seats-held = Locurile rămase sunt păstrate pentru invitați.
no-removed = Gazda te-a scos de la această masă.
no-not-invited = Nu ai nicio invitație deschisă aici.
no-not-in-lobby = Persoana nu mai este la această masă.
no-already-here = { $name } are deja un loc sau o invitație.
no-inviting-self = Nu te poți invita pe tine.
no-inviting-bot = Boții nu primesc invitații. Ca să joci cu mine, folosește `/play` și apasă Adaugă calculator.
no-guest-cannot-see = { $name } nu poate vedea acest canal.
no-guest-gone = Persoana nu este pe acest server.
no-takes-no-invitations = { $name } nu primește invitații.
no-guest-limit = Ai atins limita zilnică de invitații neacceptate ({ $limit }) pentru { $name }. Poate în continuare să apese Intră.
no-invitation-limit = Ai atins limita zilnică de invitații neacceptate ({ $limit }). Ceilalți pot în continuare să apese Intră.
no-too-few-people = Jocul în paralel cere cel puțin două persoane. Așteaptă ca prietenii să apese Intră sau invită-i.
no-too-many = Masa are { $seats } locuri. Jucați în paralel sau scoate pe cineva din Opțiuni.
no-takes-no-position = Acest joc nu poate porni de la o poziție dată în `position`. Șahul și damele pot.
no-old-box = Acest meniu este vechi. Folosește din nou `/play`.
no-already-seated = Ai deja un loc la această masă.
no-table-full = Toate locurile sunt ocupate.
no-not-host = Doar gazda poate face asta.
no-too-few = { $missing ->
    [one] Mai trebuie un jucător.
   *[other] Mai trebuie { $missing } jucători.
} Așteaptă ca prietenii să apese Intră sau apasă Adaugă calculator.
no-uneven-teams = O echipă are două locuri. Cineva trebuie să apese Schimbă echipa.
no-person-limit = Ai atins limita de partide deschise ({ $limit }). Termină sau părăsește una; le vezi cu `/matches`.
no-server-limit = Serverul a atins limita de partide deschise ({ $limit }). Un administrator poate încheia câteva cu `/admin`.
no-server-only = Asta merge doar într-un canal al unui server.
no-channel-not-allowed = În acest canal nu se pot juca partide. Un administrator alege canalele cu `/admin`.
no-permission = Nu pot ține o partidă aici fără: { $permissions }. Roagă un administrator să permită sau folosește alt canal.
permission-view-channel = Vizualizare canal
permission-send-messages = Trimitere mesaje
permission-attach-files = Atașare fișiere
permission-send-messages-in-threads = Trimitere mesaje în fire
permission-create-public-threads = Creare fire publice
no-no-bot = Am fost adăugat pe acest server fără contul meu de bot, așa că n-aș putea ține masa la zi. Un administrator mă poate adăuga din nou: <{ $link }>
no-accept-in-lobby = Revanșa te așteaptă. Apasă **Accept** în mesajul ei.
lobby-begin = Începe
form-full = Joc întreg
form-quick = Joc rapid
form-one-deal = O singură rundă
form-side-by-side = În paralel
form-time = Cam { $time }.
form-time-with-orders = Cam { $time }, sau { $ordered } cu instrucțiuni.
lobby-closes = Se închide { $time }
options-for-guests =
    ### Opțiuni
    Gazda alege regulile și ritmul.
