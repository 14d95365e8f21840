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
side-won = victorie în { $rounds }
side-lost = înfrângere după { $rounds }
side-lost-with = înfrângere după { $rounds }, cu scorul { $score }
side-unfinished = joc neterminat
no-no-equal-luck = Jocul acesta nu se poate juca cu același noroc pentru toți.
no-gave-up = Ai abandonat jocul acesta, iar fiecare are o singură încercare.
