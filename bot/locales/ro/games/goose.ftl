name = Jocul gâștei
aliases = Gâsca
tagline = Urmează fluturii până la iazul gâștei și ferește-te de pânza de păianjen.
rules =
    Aruncă două zaruri și înaintează cu suma lor. Câștigă primul care ajunge **exact pe 63**; cu ce prisosește mergi înapoi. Ceilalți se clasează după căsuța pe care stau.

    - De la start, cu **6 și 3** sari la 26, iar cu **4 și 5** la 53.
    - 🦋 **Fluturii** (9, 18, 27, 36, 45, 54): mai mergi o dată tot atât, în același sens.
    - 🐦 **6, pasărea**: înainte la 12.
    - 🦉 **19, bufnița**: stai o tură.
    - 🕸️ **31, pânza**: aștepți alt pion. El rămâne în locul tău, iar tu mergi pe căsuța de pe care a venit.
    - 🕷️ **42, păianjenul**: înapoi la 30.
    - 🌰 **52, nuca**: aștepți alt pion. Mergeți amândoi pe căsuța de pe care a venit.
    - 🪨 **58, căderea de pietre**: înapoi la 1.
    - Dacă te oprești pe o căsuță **ocupată**, alta decât 31 sau 52, te întorci de unde ai plecat. Cu opțiunea de schimb rămâi tu, iar cine era acolo merge pe căsuța de pe care ai venit.
    - Întoarcerea nu declanșează nimic și nu te scapă de tura datorată bufniței.
    - Dacă toți pionii sunt prinși, joacă mai departe cel prins de cel mai mult timp.

    Toată lumea poate apăsa **Aruncă** oricând în timpul rundei. Zarurile cad în ordinea locurilor.

differs = Jocul din cutie are fluturi în loc de gâște, iar de pe o căsuță ocupată te întorci, dacă nu alegeți schimbul.

option-occupied = Pe o căsuță ocupată
option-occupied-return = Te întorci de unde ai plecat
option-occupied-swap = Faceți schimb de locuri

leg-opening = 🍀 direct { $way }
leg-butterfly = 🦋 { $way }
leg-bird = 🐦 în zbor { $way }
leg-spider = 🕷️ în fugă înapoi { $way }
leg-rockfall = 🪨 de-a dura { $way }
leg-occupied = unde e ocupat, deci înapoi { $way }
leg-together = 🌰 și înapoi { $way }
sign-opening = 🍀
sign-butterfly = 🦋
sign-bird = 🐦
sign-spider = 🕷️
sign-rockfall = 🪨
sign-occupied = ↩️
sign-together = 🌰
held = { $by ->
        [owl] 🦉 { $who } stă o tură la bufniță.
        [web] 🕸️ { $who } rămâne în pânză până vine cineva.
       *[nut] 🌰 { $who } rămâne în nucă până vine cineva.
    }
sent-back = { $who } { $by ->
        [web] scapă din pânză
        [nut] iese din nucă
       *[swap] face loc
    } și merge { $way }.
released = Toți pionii sunt prinși! { $who } așteaptă de cel mai mult timp și joacă mai departe.
waiting = { $by ->
        [owl] stă o tură
        [web] în pânză
       *[nut] în nucă
    }
board = O potecă în spirală duce la iazul gâștei, la 63. Fluturi pe 9, 18, 27, 36, 45 și 54; pasărea pe 6, bufnița pe 19, pânza pe 31, păianjenul pe 42, nuca pe 52 și căderea de pietre pe 58.
