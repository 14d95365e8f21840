name = Dame
aliases = Draughts
aliases-variant-international = Dame internaționale
tagline = Sari, capturează și fă dame.
rules =
    Ca să câștigi, **capturează toate piesele adversarului** sau lasă-l fără mutări. Acestea sunt damele internaționale: câte douăzeci de piese, pe câmpurile negre, numerotate de la 1 la 50. Albul mută primul.
    - O **piesă** înaintează un câmp pe diagonală.
    - **Capturează** sărind peste o piesă adversă vecină, înainte sau înapoi, pe câmpul liber din spatele ei, și sare mai departe cât timp poate.
    - **Captura este obligatorie**, cu mutarea care ia cele mai multe piese. O damă contează cât o piesă. Ți se oferă doar mutările permise, iar dacă ai una singură, se joacă de la sine.
    - Piesele capturate rămân pe tablă până la sfârșitul mutării și nu pot fi sărite de două ori.
    - Piesa care își *încheie* mutarea pe ultimul rând devine **damă**. Dama zboară: mută și capturează pe diagonală, la orice distanță.

    Este **remiză** când o poziție apare de trei ori sau după câte 20 de mutări fără captură. Opțiunea federației înlocuiește cele 20 de mutări: câte 25 de mutări doar cu dame și fără captură; iar împotriva unei dame singure, 16 mutări pentru trei piese sau 5 pentru mai puține, dintre care măcar o damă.

    Apasă o mutare sau scrie `/move 32-28` ori `28x19`. Dacă două capturi încep și se termină la fel, fiecare își arată tot drumul.
differs = Acesta este jocul internațional, pe 10×10: spre deosebire de damele englezești, piesele capturează și înapoi, damele zboară și trebuie să iei cât mai mult.
rules-variant-english =
    Ca să câștigi, **capturează toate piesele adversarului** sau lasă-l fără mutări. Acestea sunt damele englezești: câte douăsprezece piese, pe câmpurile negre, numerotate de la 1 la 32. Negrul începe pe 1–12 și mută primul.
    - O **piesă** înaintează un câmp pe diagonală.
    - **Capturează** sărind peste o piesă adversă vecină, doar înainte, pe câmpul liber din spatele ei, și sare mai departe cât timp poate.
    - **Captura este obligatorie**, dar o poți alege pe oricare. Ți se oferă doar mutările permise, iar dacă ai una singură, se joacă de la sine.
    - Piesa care ajunge pe ultimul rând devine **damă**, iar mutarea se încheie. Dama mută și capturează ca o piesă, dar și înapoi.

    Este **remiză** când o poziție apare de trei ori sau după câte 40 de mutări doar cu dame și fără captură.

    Apasă o mutare sau scrie `/move 11-15` ori `15x22`. Dacă două capturi încep și se termină la fel, fiecare își arată tot drumul.
name-variant-english = Dame englezești
aliases-variant-english = Dame englezești, Dame americane, Checkers
option-variant-international = Dame internaționale: 10×10, damele zboară
option-variant-english = Dame englezești: 8×8, piesele capturează doar înainte
option-draws = Reguli de remiză pe 10×10
option-draws-box = Din cutie: câte 20 de mutări fără captură
option-draws-fmjd = FMJD: 25 de mutări de damă și limite în finaluri

typed-man = piesă, pion, pionul, damă, câmpul

moved = { $who }: { $deed }
takes = { $count ->
    [one] capturează piesa de pe { $squares }
    [few] capturează { $count } piese, de pe { $squares }
   *[other] capturează { $count } de piese, de pe { $squares }
}
is-crowned = și face damă
ended-wiped-out = Ultima piesă a fost capturată: { $who } câștigă.
ended-blocked = Cealaltă tabără nu mai poate muta: { $who } câștigă.
ended-no-progress = Câte douăzeci de mutări fără captură: remiză.
ended-only-kings = Câte douăzeci și cinci de mutări doar cu dame și fără captură: remiză.
ended-forty-moves = Câte patruzeci de mutări doar cu dame și fără captură: remiză.
ended-lone-king = Dama singură a rezistat: remiză.

men = { $count ->
    [one] o piesă
    [few] { $count } piese
   *[other] { $count } de piese
}
kings = { $count ->
    [one] o damă
    [few] { $count } dame
   *[other] { $count } de dame
}
standing-on = { $pieces } pe { $squares }
layout = Fiecare rând are cinci câmpuri negre. Albul face damă pe 1–5, iar negrul pe 46–50. Câmpul 46 este în colțul din stânga albului.
layout-english = Fiecare rând are patru câmpuri negre. Albul face damă pe 1–4, iar negrul pe 29–32. Câmpul 29 este în colțul din stânga albului.
capture-due = **Captura este obligatorie.**
unless-capture = nu se capturează nimic
unless-progress = nu se capturează nimic și se mută doar damele
unless-won = nu câștigă nimeni până atunci

no-off-board = Câmpurile sunt numerotate de la 1 la { $last }.
no-not-your-piece = Nu ai nicio piesă pe { $square }.
no-occupied = Câmpul { $square } nu este liber.
no-must-capture = { $count ->
    [one] Trebuie să capturezi: { $moves }
    [few] Trebuie să capturezi cât mai mult, adică { $count } piese: { $moves }
   *[other] Trebuie să capturezi cât mai mult, adică { $count } de piese: { $moves }
}
no-must-capture-english = Trebuie să capturezi și să sari mai departe cât timp poți: { $moves }
no-nothing-to-capture = Nu ai ce captura.
no-man-step = O piesă înaintează un singur câmp, pe diagonală.
no-king-step = Dama mută pe o diagonală liberă.
no-king-step-english = Dama mută un singur câmp pe diagonală, înainte sau înapoi.
no-wrong-path = Mutarea de la { $origin } la { $target } nu trece pe acolo.
no-position-unreadable = Poziția nu este un FEN valid. Ar trebui să arate așa: W:W31-35,K46:B16,17,K5

hint-crowns = Face o damă.
hint-captures = Este cea mai bună dintre capturi.
hint-sacrifice = Sacrifică o piesă, ca să câștige mai mult.
