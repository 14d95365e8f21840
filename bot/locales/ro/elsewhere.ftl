# Jocul în afara unui singur server.

command-join = Ia loc la masa unui prieten, de oriunde
command-join-code = Codul primit de la masa lui
lobby-code = Invită cu un cod
code-given = Trimite-i prietenului asta. Merge în privat cu mine sau pe orice server pe care sunt.
    ```
    /join code:{ $code }
    ```
    -# Expiră când începe partida sau { $time }. Oricine îl are poate lua loc, iar partida nu mai contează în clasament.
outsiders-on = Codurile pot aduce oameni din afară
outsiders-off = Fără joc cu oameni din afara serverului
unreachable = 📭 nu poate primi apeluri, deci joacă fără ceas
unrated-elsewhere = -# Fără rating: nu se joacă pe un singur server
lobby-unrated-elsewhere = Fără rating
no-bad-code = Codul nu deschide nicio masă. Poate e scris greșit sau masa a pornit ori s-a închis. Cere-i din nou codul prietenului.
no-no-outsiders = Un administrator a oprit jocul cu oameni din afara serverului.
only-you-see-it = Acest server îmi arată mesele doar ție. Joacă împotriva calculatorului, **Invită cu un cod** sau cere unui administrator să permită Use External Apps.
no-invite-by-code = Aici nu pot invita pe nimeni. Lasă `opponent` gol și apasă **Invită cu un cod** la masă.
