my-game = Jocul meu
side-goal-high = Câștigă scorul cel mai mare.
side-goal-low = Câștigă scorul cel mai mic.
side-goal-race = Câștigă-ți jocul în cât mai puține runde.
side-score = scor { $score }
side-rounds = { $rounds ->
    [one] o rundă
    [few] { $rounds } runde
   *[other] { $rounds } de runde
}
side-won = victorie contra calculatoarelor în { $rounds }
side-lost = { $rounds } în joc
side-lost-with = scor { $score } în { $rounds }
side-unfinished = joc neterminat
no-no-equal-luck = Jocul acesta nu se poate juca cu același noroc pentru toți.
no-gave-up = Ai abandonat jocul acesta, iar fiecare are o singură încercare.
ended-own-game = ### 🏁 Jocul tău s-a încheiat
no-had-try = Ai avut deja singura încercare cu acest noroc.
