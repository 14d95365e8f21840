# Clasamente, statistici, istoric și reluări.

command-leaderboard = Cei mai buni jucători de pe server, la toate jocurile sau la unul
command-stats = Partidele, victoriile, seriile, rivalii și ratingul cuiva
command-history = Partide încheiate, de revăzut sau de arătat altora
command-player = Jucătorul; tu, dacă nu alegi pe altcineva
command-history-player = Doar partidele acestui jucător

scope-all = Toate jocurile
wins-in = { $wins ->
    [one] o victorie
    [few] { $wins } victorii
   *[other] { $wins } de victorii
} { $matches ->
    [one] într-o partidă
    [few] în { $matches } partide
   *[other] în { $matches } de partide
}

leaders-title = ### 🏆 Clasament · { $scope }
leader-rated = { $rank } { $who } · **{ $rating }** · { $record }
leader-luck = { $rank } { $who } · { $record }
leaders-month = **{ $season }** · după victorii
leaders-month-none = Luna aceasta încă nu s-a jucat nicio partidă între oameni.
leaders-all-time = **Dintotdeauna**
leader-unnamed = Cineva
season = { $month ->
    [1] Ianuarie
    [2] Februarie
    [3] Martie
    [4] Aprilie
    [5] Mai
    [6] Iunie
    [7] Iulie
    [8] August
    [9] Septembrie
    [10] Octombrie
    [11] Noiembrie
   *[12] Decembrie
} { $year }
leaders-none = Încă nu e nimeni aici. Termină o partidă cu alți oameni și deschizi tu lista.
leaders-note-rated = -# Partidele cu calculatoare, mutări luate înapoi sau poziție de start aleasă nu contează la rating. Cine cere un indiciu nu câștigă puncte.
leaders-note-luck = -# E doar noroc, așa că se numără numai victoriile, din partide fără calculatoare.
leaders-share = Arată-l tuturor

stats-none = Încă nu are partide încheiate pe acest server. Cu `/play` începi una.
stats-none-own = Încă nu ai partide încheiate în afara unui server. Cu `/play` începi una.
no-stats-only-own = Aici îți arăt doar partidele tale. Pentru ale altcuiva, întreabă pe un server.
stats-title = ### 📊 { $who } · { $scope }
stats-rating = Rating **{ $rating }**, după { $matches ->
    [one] o partidă cotată
    [few] { $matches } partide cotate
   *[other] { $matches } de partide cotate
}
stats-unrated = Încă fără rating: e nevoie de o partidă între oameni, fără ajutor.
stats-luck = Un joc de noroc pur nu are rating.
stats-matches = Partide: **{ $matches }** · câștigate: **{ $wins }** · remize: **{ $draws }**
stats-streak = Victorii la rând: **{ $now }** · cea mai lungă serie: **{ $longest }**
stats-best = Cel mai bun scor: { $scores }
stats-best-full = **{ $score }**
stats-best-quick = **{ $score }** la joc rapid
stats-plot = Ratingul merge de la { $first } la { $last }, cu minimul { $lowest } și maximul { $highest }.
stats-games = **Cele mai jucate**
stats-rivals = **Față în față**
stats-rival = - { $name }: { $ahead } în față, { $level } la egalitate, { $behind } în urmă
stats-history = Arată aceste partide

history-title = ### 📜 Partide încheiate · { $scope }
history-none = Încă nu e niciuna. Cu `/play` începi una.
history-none-here = Aici nu e niciuna pe care s-o poți vedea.
history-side-by-side = în paralel
history-unrated = necotată
history-pick = Revezi o partidă
history-older = Mai vechi
history-newest = Cele mai noi

replay-open = Revezi pas cu pas
replay-at = -# Reluare · după mutarea { $at } din { $actions }
replay-move = ▶️ { $who }: { $move }
replay-back = Înapoi
replay-next = Mutarea următoare
replay-start = Început
replay-end = Sfârșit
replay-rewind = −{ $leap }
replay-forward = +{ $leap }
replay-share = Arat-o ca animație
replay-alt = Reluarea animată a unei partide de { $name } între { $who }.
no-sealed = Alții încă pot juca cu același noroc. Reluarea se deschide după ce termină și ei.
no-film-busy = Desenez altă animație. Încearcă din nou în câteva secunde.
stats-none-own-here = Încă nu ai terminat nicio partidă pe acest server. Cu `/play` începi una.
stats-overturned = -# Rezultate schimbate de un organizator, socotite aici așa cum s-au jucat: { $count }
history-overturned = rezultat schimbat de organizator
ended-overturned = -# Organizatorul a schimbat acest rezultat.
