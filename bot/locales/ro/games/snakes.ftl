name = Șerpi și scări
aliases = Sus-Jos, Pinguinii
tagline = Pe gheață, până la sardine! Scările te urcă, plasele te trag înapoi.
rules =
    Pinguinilor le e foame, iar sardinele sfârâie pe grătar la **50**. Aruncă zarul și sari tot atâtea blocuri de gheață. Câștigă primul care ajunge; ceilalți se clasează după căsuța pe care stau.

    - 🪜 Dacă te oprești la piciorul unei **scări**, urci: 3→12, 9→18, 20→29, 30→41, 35→44.
    - 🎣 Dacă te oprești într-o **plasă**, ea te trage înapoi: 8→2, 16→6, 23→13, 37→25, 43→32.
    - Pe 50 trebuie să ajungi **exact**. Cu ce rămâne din zar mergi înapoi.
    - Pe un bloc încap mai mulți pinguini, iar un 6 nu aduce nimic în plus.

    Toată lumea poate apăsa **Aruncă** oricând în timpul rundei. Zarurile cad în ordinea locurilor.

differs = Jocul din cutie are 50 de căsuțe, nu 100, și plase în loc de șerpi, iar după un 6 nu se mai aruncă o dată.

leg-ladder = 🪜 pe scară { $way }
leg-net = 🎣 în plasă și înapoi { $way }
sign-ladder = 🪜
sign-net = 🎣
board = Blocuri de gheață duc la grătarul cu sardine de la 50. Scări: de la 3 la 12, 9 la 18, 20 la 29, 30 la 41, 35 la 44. Plase: de la 8 la 2, 16 la 6, 23 la 13, 37 la 25, 43 la 32.
