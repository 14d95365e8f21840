box-title = ## 🎲 Cutia cu jocuri
box-empty = Niciun joc nu se potrivește. Alege mai mult timp sau alt număr de jucători.
box-pick = Alege un joc
box-players = { $players ->
    [0] Oricâți jucători
   *[other] { $players } jucători
}
box-minutes = { $minutes ->
    [0] Orice durată
    [few] Până la { $minutes } minute
   *[other] Până la { $minutes } de minute
}
about-minutes = de la { $minutes } min
shelf-board = **Pe tablă:** { $games }
shelf-dice = **Cu zaruri:** { $games }
shelf-cards = **Cu cărți:** { $games }
particulars = { $players } jucători · de la { $age } ani
play-this = Joacă acest joc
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
lobby-needs = { $missing ->
    [one] *Mai trebuie un jucător.*
   *[other] *Mai trebuie { $missing } jucători.*
}
lobby-ready = { $free ->
    [0] *Se poate începe.*
    [one] *Se poate începe; mai este un loc.*
   *[other] *Se poate începe; mai sunt { $free } locuri.*
}
lobby-turns-full = **Începe:** cam { $turns ->
    [one] o tură
    [few] { $turns } ture
   *[other] { $turns } de ture
}.
lobby-turns-quick = **Joc rapid:** cam { $turns ->
    [one] o tură
    [few] { $turns } ture
   *[other] { $turns } de ture
}. { $change }
lobby-expires = -# Se închide { $time } dacă nu începe.
lobby-closed-expiry = Masa a expirat. Deschide alta cu `/play`.
lobby-closed-nobody-there = Toți au plecat de la această masă.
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
    Le poate alege oricine stă la masă. Fiecare alegere se aplică imediat.
options-position = -# Ca să pornești dintr-o poziție anume, dă-i comenzii `/play` FEN-ul ei la `position`.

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
