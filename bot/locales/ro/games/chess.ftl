name = Șah
aliases = Chess, Échecs
tagline = Două armate și un singur țel: prinde regele advers.
rules =
    { rules-of-pieces }
    - **Rocada**: regele merge două câmpuri spre un turn, care sare peste el. Niciunul să nu fi fost mutat, între ei să nu fie piese, iar regele să nu fie în șah, să nu treacă și să nu ajungă pe un câmp atacat.
    { rules-of-ending }
rules-variant-960 =
    Piesele din spatele pionilor sunt **amestecate**, la fel pentru ambele tabere, într-una din 960 de așezări. Regele stă între turnuri, iar nebunii pe culori diferite.

    { rules-of-pieces }
    - **Rocada** se încheie ca la șahul obișnuit, oriunde ar fi început regele și turnul: regele pe g și turnul pe f, sau regele pe c și turnul pe d. Niciunul să nu fi fost mutat, să nu le stea alte piese în drum, iar regele să nu fie în șah, să nu treacă și să nu ajungă pe un câmp atacat.
    { rules-of-ending }
rules-of-pieces =
    Câștigi dând **mat**: atacă regele advers astfel încât să nu mai aibă scăpare. Albul mută primul. Capturezi o piesă mutând în locul ei.
    - ♔ **Regele** (R): un câmp în orice direcție, dar niciodată pe unul atacat.
    - ♕ **Dama** (D): oricât de departe, drept sau pe diagonală.
    - ♖ **Turnul** (T): drept. ♗ **Nebunul** (N): pe diagonală.
    - ♘ **Calul** (C): două câmpuri într-o direcție și unul în lateral. Doar el sare peste piese.
    - ♙ **Pionul**: un câmp înainte, sau două de la start. Capturează pe diagonală. Pe ultima linie devine damă, turn, nebun sau cal.
    - **En passant**: un pion care tocmai a înaintat două câmpuri poate fi capturat de alt pion ca și cum ar fi înaintat unul.
rules-of-ending =
    - **Șah**: regele atacat trebuie salvat imediat.

    Este imediat **remiză** dacă jucătorul la mutare nu are nicio mutare și nu este în șah, dacă au rămas prea puține piese pentru mat, dacă o poziție apare de trei ori sau după câte 50 de mutări fără capturi și fără mutări de pion.

    Apasă un buton gri ca să vezi unde poate merge piesa; unul albastru face mutarea. Sau scrie `/move Cf3`, `g1f3`, `0-0` ori `e8=D`.
option-variant-standard = Șah obișnuit
option-variant-960 = Șah 960: piesele de pe prima linie se amestecă
name-variant-960 = Șah 960
aliases-variant-960 = Șah 960, Șah Fischer, Șah aleatoriu, Chess960, Fischer random

letters = PCNTDR
piece = { $piece ->
    [k] rege
    [q] damă
    [r] turn
    [b] nebun
    [n] cal
   *[p] pion
}
pieces = { $piece ->
    [k] regi
    [q] dame
    [r] turnuri
    [b] nebuni
    [n] cai
   *[p] pioni
}
a-piece = { $piece ->
    [k] un rege
    [q] o damă
    [r] un turn
    [b] un nebun
    [n] un cal
   *[p] un pion
}

typed-pawn = pion, pionul, un pion
typed-knight = cal, calul, un cal
typed-bishop = nebun, nebunul, un nebun
typed-rook = turn, turnul, un turn, tură, o tură
typed-queen = damă, o damă, regină, o regină
typed-king = rege, regele
typed-castle = rocadă, rochez
typed-short = mică, scurtă, flancul regelui, partea regelui
typed-long = mare, lungă, flancul damei, partea damei, flancul reginei, partea reginei
typed-remark = șah, mat, devine, promovez, promovează, promovare, transform, transformă, se transformă

moved = { $who }: **{ $san }** · { $deed }
goes = { piece } de la { $origin } la { $target }
castles-short = rocada mică
castles-long = rocada mare
takes = capturează { a-piece }
becomes = devine { piece }
gives-check = șah
ended-checkmate = Șah mat! { $who } câștigă.
ended-stalemate = Pat: nu există nicio mutare, dar nici șah. Remiză.
ended-dead-material = Au rămas prea puține piese pentru mat: remiză.
ended-no-progress = Câte cincizeci de mutări fără capturi și fără mutări de pion: remiză.

how-to-move = Apasă o piesă, apoi locul unde merge.
in-check = **Șah!** Regele trebuie salvat.
unless-progress = nu se capturează nimic și nu se mută niciun pion
ahead = { $points ->
    [one] un punct în plus
    [few] { $points } puncte în plus
   *[other] { $points } de puncte în plus
}

no-not-your-piece = Nu ai nicio piesă pe { $square }.
no-cannot-go = Piesa de pe { $origin } ({ piece }) nu poate ajunge pe { $target }.
no-none-can-go = Nu ai { a-piece } care să poată ajunge pe { $target }.
no-none-can-take = Nu poți captura așa { a-piece }.
no-near-miss = Mutarea aceasta nu se poate face. Poate ai vrut: { $moves }
no-in-check = Regele tău este în șah, iar mutarea aceasta nu îl salvează.
no-into-check = Mutarea ți-ar lăsa regele în șah.
no-castling = Nu poți face acum această rocadă. Regele și turnul să nu fi fost mutați, să nu le stea piese în drum, iar regele să nu fie în șah, să nu treacă și să nu ajungă pe un câmp atacat.
no-promotion = Spune ce devine pionul: damă, turn, nebun sau cal, de exemplu e8=D.
no-early-promotion = Doar un pion care ajunge pe ultima linie se transformă.
no-position-unreadable = Poziția nu este un FEN valid. Ar trebui să arate așa: 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1

hint-promotes = Transformă un pion.
hint-answers-check = Este cel mai sigur răspuns la șah.
hint-captures = Capturează o piesă.
hint-castles = Pune regele la adăpost și aduce un turn în joc.
hint-rescues = Scoate piesa din pericol.
hint-checks = Dă șah.
hint-develops = Aduce o piesă nouă în joc.
