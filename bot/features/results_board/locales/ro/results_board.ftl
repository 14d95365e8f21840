# Canalul de rezultate al unui server.

page-results = Canal de rezultate
results-intro =
    ### Canal de rezultate
    Un singur mesaj ține acolo clasamentul la zi și anunță campionul fiecărei luni și câștigătorul fiecărui turneu. Nu trimite notificări nimănui.
results-off = Încă nu e ales niciunul.
results-on = Rezultatele apar în { $channel }.
results-lost = Nu mai pot scrie în { $channel }. Alege din nou un canal.
results-pick = Alege un canal
results-stop = Nu mai posta rezultate
no-results-one-channel = Alege un singur canal pentru rezultate.
no-results-barred = Nu pot scrie acolo. Am nevoie de Vizualizare canal și Trimitere mesaje.

results-honours = ### 👑 Câștigători
results-champions = 👑 { $count ->
    [one] Campion
    [few] Campioni
   *[other] Campioni
} · { $season }: { $who }
results-tournament = 🏆 { $title } · { $date }: { $who }
results-standing = -# Se actualizează singur.
results-closed = -# Nu se mai actualizează.
results-mine = Locul meu
