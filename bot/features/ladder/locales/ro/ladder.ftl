# Scări.

command-ladder = Arată scara serverului la un joc în doi sau începe una
command-ladder-game = Jocul, de exemplu șah

ladder-title = ## 🪜 Scara la { $game }
ladder-about = -# Intri pe ultima treaptă. Provoacă pe cineva cu cel mult { $reach } trepte mai sus și, dacă învingi, îi iei locul.
ladder-empty = Încă nu e nimeni pe ea.
ladder-more = … și încă { $count }. **Provoacă** îți spune pe ce treaptă ești.
ladder-sinking = -# 💤 Fără partide de { $days } de zile: coboară și, până la urmă, iese de pe scară.
ladder-challenge = Provoacă
ladder-table = -# 🪜 Provocare pe scară

ladder-pick = Ești pe treapta { $step }. Pe cine provoci?
ladder-nobody = Ești pe treapta { $step } și acum nu poți provoca pe nimeni.
ladder-is-away = -# În vacanță: { $who }
ladder-is-playing = -# Joci deja cu: { $who }
ladder-is-resting = -# În ultima săptămână ai jucat cu: { $who }
ladder-is-busy = -# Cu două provocări deja: { $who }
ladder-challenged = ✓ Partida începe imediat. Dacă nu răspunde la timp, îi iei locul.
ladder-elsewhere = Scara aceea este în { $channel }.
sure-ladder-leave = Îți pierzi treapta și provocările deschise. Dacă intri din nou, începi de jos.
sure-ladder-leave-yes = Da, ies

no-ladder-none = Serverul nu are încă nicio scară. Alege un joc ca să începi una: `/ladder game:șah`.
no-ladder-duels-only = O scară cere un joc în doi, fără noroc. Acestea sunt { $games }.
no-ladder-not-on = Nu ești pe această scară. Apasă Intră ca să începi de jos.
no-ladder-already-on = Ești deja pe această scară, pe treapta { $step }.
no-ladder-full = Scara este plină, cu { $limit } de persoane.
no-ladder-on-top = Ești în vârf, așa că e rândul celorlalți să te provoace.
no-ladder-one-at-a-time = Ai o provocare deschisă. Termină întâi acea partidă; o vezi cu `/next`.
no-ladder-you-are-away = Ești în vacanță. Revino cu `/away 0`, apoi provoacă.
no-ladder-out-of-reach = Scara s-a schimbat și acum nu mai poți face această provocare. Apasă din nou Provoacă.
no-ladder-no-room = Are prea multe partide deschise ca să mai înceapă una. Provoacă pe altcineva sau încearcă mai târziu.
