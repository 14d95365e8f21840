# /privacy.

command-privacy = Ce păstrează Parlour despre tine; exportă sau șterge datele

privacy =
    ### 🔒 Datele tale
    Parlour păstrează, pe calculatorul celui care îl găzduiește:
    - ID-ul tău de Discord, precum și numele și limba pe care le aveai când ai jucat;
    - ce ai ales în `/settings` și unde îți poate trimite mesaje directe;
    - numele pe care le-ai scris pentru cei care joacă pe telefonul tău;
    - partidele și serile tale de jocuri: locuri, mutări, rezultate și ore;
    - ratingurile și recordurile care reies din ele.
    Nu citește conversațiile. Membrii unui server îi pot vedea partidele încheiate și statisticile, iar alte servere nu. Cine găzduiește botul poate citi totul.
    Când un server elimină Parlour, datele lui se șterg după { $days } de zile.
privacy-export = Exportă-mi datele
privacy-erase = Șterge-mi datele
privacy-exported = Iată ce păstrez despre tine, de pe toate serverele. Mutările tale dintr-o partidă apar după ce ea se încheie.
sure-erase =
    ### Îți ștergi datele definitiv?
    Numele, setările, ratingurile și recordurile tale dispar de pe **toate** serverele. În partidele deschise, un calculator îți ia locul. Ceilalți își păstrează partidele, cu un jucător fără nume în locul tău.
    Mesajele care sunt deja pe Discord rămân acolo. Ștergerea nu se poate anula.
sure-erase-yes = Șterge tot
privacy-erased = ✓ Datele tale sunt șterse. Dacă mai joci, o iei de la capăt.
