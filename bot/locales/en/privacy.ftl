# /privacy.

command-privacy = What Parlour stores about you; export it or erase it

privacy =
    ### 🔒 Your data
    Parlour stores, on its host's machine:
    - your Discord id, and the name and language that you had when you played;
    - your `/settings`, and where to reach you by DM;
    - the names that you typed for others on your phone;
    - your matches and game nights: seats, moves, results and times;
    - the ratings and records that follow from them.
    It reads no chat. A server's members can see its finished matches and figures, and no other server can. Whoever hosts the bot can read everything.
    When a server removes Parlour, its data is deleted { $days } days later.
privacy-export = Export my data
privacy-erase = Erase my data
privacy-exported = This is what I store about you, from every server. Your moves in a match are included once it is over.
sure-erase =
    ### Erase your data for good?
    Your name, settings, ratings and records go, in **every** server. In your open matches a computer takes your seat. The others keep their matches, with a nameless player in your place.
    Messages that are already in Discord stay there. This cannot be undone.
sure-erase-yes = Erase it all
privacy-erased = ✓ Your data is erased. If you play again, you start afresh.
