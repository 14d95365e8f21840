scoreboard-waits = Tabela arată cum stau lucrurile.
no-series-over = Asta s-a încheiat, așa că butonul nu mai face nimic.
