welcome =
    ## 🎲 Parlour
    `/play` starts a game, and `/next` shows where it is your turn.
    Twenty board, dice and card games, to play over minutes or days. `/help` has the rest.

playground-welcome =
    ## 🎲 Parlour
    Choose a game below, or type `/play`. You are four people here: switch between them under **Viewing as**. `/skip` jumps hours ahead.
playground-topic = Type /play
playground-dm = -# ✉️ Your DM from Parlour
playground-skip = Jump ahead in time, to try slow play
playground-skip-hours = How many hours
playground-skipped = ⏩ { $hours ->
    [one] An hour passes.
   *[other] { $hours } hours pass.
}
