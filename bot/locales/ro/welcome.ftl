welcome =
    ## 🎲 Parlour
    `/play` începe un joc, iar `/next` îți arată unde e rândul tău.
    Douăzeci de jocuri pe tablă, cu zaruri și cu cărți, de jucat în câteva minute sau zile. Restul e în `/help`.

playground-welcome =
    ## 🎲 Parlour
    Alege un joc mai jos sau scrie `/play`. Aici ești patru persoane: treci de la una la alta cu **Viewing as**. `/skip` sare peste câteva ore.
playground-topic = Scrie /play
playground-dm = -# ✉️ Mesajul tău privat de la Parlour
playground-skip = Sari înainte în timp, ca să încerci jocul lent
playground-skip-hours = Câte ore
playground-skipped = ⏩ { $hours ->
    [one] Trece o oră.
    [few] Trec { $hours } ore.
   *[other] Trec { $hours } de ore.
}
