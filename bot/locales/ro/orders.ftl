# Instrucțiuni: cum se joacă locul cuiva cât lipsește.

more-orders = Instrucțiuni
order-offer = -# 📝 Lași o instrucțiune pentru cât lipsești?
order-stands = -# 📝 Instrucțiunea ta: { $order }
order-cancel = Anulează instrucțiunea
order-mark = Alege ce arunci sau anulează
order-marked = Arunc întâi: { $card }.
order-moves-left = Alegeri rămase: { $count }.
order-stopped = 📝 Instrucțiunea ta s-a oprit. Uită-te la masă!
by-order = 📝 { $line } *(după instrucțiune)*
order-played = 📝 { $who }, după instrucțiune: { $moves }
no-order-too-late = Instrucțiunea nu se mai potrivește cu jocul de acum, așa că nu s-a schimbat nimic.

order-duck = Nu lua
order-duck-means = cea mai mare carte care pierde, altfel cea mai mică.
order-win = Ia dacă se poate
order-win-means = cea mai mică dintre cărțile care câștigă, altfel cea mai mică.
order-pass = Pas
order-pass-means = la fiecare grămadă din runda asta.
order-beat = Bate ieftin
order-beat-means = fără să stric un set și fără 2 sau joker.
order-front = Pionul din față
order-front-means = capturez, altfel mut pionul cel mai avansat.
order-back = Pionul din spate
order-back-means = capturez, altfel mut pionul cel mai din urmă.
order-wait = Pas până vine cartea mea
order-wait-means = până apare la mijloc valoarea din care ai cele mai multe sau partenerul face semnul.
