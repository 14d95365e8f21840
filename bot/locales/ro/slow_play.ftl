# Partide de mai multe zile: /next, /away, fusul orar și mutările condiționate.

pace-three-days = Trei zile pe tură
command-next = Joacă în partida care te așteaptă de cel mai mult timp
next-none = Nu te așteaptă nimic. Cu `/play` începi un joc.
next-done = ✓ Nu te mai așteaptă nimic.
next-played = ✓ Ai jucat la **{ $game }**.
next-waits = 👉 { $count ->
    [one] Te mai așteaptă o partidă.
    [few] Te mai așteaptă { $count } partide.
   *[other] Te mai așteaptă { $count } de partide.
}
next-go = Următoarea partidă
command-away = Oprește-ți ceasurile pentru câteva zile
command-away-days = Pentru câte zile; 0 dacă ai revenit
holiday-begun = 🌴 Ceasurile tale stau până { $time }, mai puțin la mesele live și după ultima zi a unei serii. Zile rămase din cele { $most } ale anului: { $left }. `/away days:0` încheie vacanța mai devreme.
holiday-ended = ✓ Ceasurile tale merg. Zile rămase din cele { $most } ale anului: { $left }.
no-holiday-too-long = { $left ->
    [0] Ai folosit toate cele { $most } de zile de vacanță ale anului.
    [one] Anul acesta mai poți lipsi doar o zi.
    [few] Anul acesta mai poți lipsi cel mult { $left } zile.
   *[other] Anul acesta mai poți lipsi cel mult { $left } de zile.
}
zone-ask = 🌙 Partida poate dura zile. Cât e ceasul la tine? Așa pot să nu te sun noaptea.
zone-pick = Ora mea acum
zone-set = ✓ Am notat. Ca să țin cont și de ora de vară, spune-mi orașul în `/settings timezone:`.
zone-quiet = ✓ Nu te sun noaptea. Poți schimba asta în `/settings`.
plan-title =
    ### Dacă… atunci…
    -# Răspunsurile tale rămân secrete și fiecare se joacă doar după mutarea dinaintea lui.
plan-pair = dacă **{ $move }** atunci **{ $reply }**
plan-ask-move = Dacă { $who } joacă…
plan-ask-reply = …atunci tu joci:
plan-ask-more = ✓ Salvat. Iar dacă apoi { $who } joacă…
plan-new = Altă variantă
plan-clear = Șterge tot
no-plan-move = Nu pot urmări varianta la „{ $move }”. { $cause }
no-plan-unanswered = Fiecare mutare a adversarului are nevoie de răspunsul tău, ca în `dacă Ne7 atunci Te1`.
no-plan-too-long = O variantă poate avea cel mult { $most } răspunsuri ale tale.
no-plan-too-many = Poți ține cel mult { $most } variante.
no-plan-nowhere = Mutările condiționate sunt pentru Șah, Dame și Moara, cât aștepți mutarea adversarului.
queue-unless-planned = -# O variantă **Dacă… atunci…** care se potrivește răspunsului are întâietate.
plan-otherwise = Altfel, mutarea pregătită: **{ $move }**.
