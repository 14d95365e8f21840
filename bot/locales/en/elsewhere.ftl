# Playing outside one server.

command-join = Take a seat in a friend's lobby, from anywhere
command-join-code = The code that their lobby gave them
lobby-code = Invite by code
code-given = Send your friend this. It works in a DM with me, or in any server that has me.
    ```
    /join code:{ $code }
    ```
    -# It ends when the match starts, or { $time }. Whoever has it can take a seat, and the match is then unrated.
outsiders-on = Codes can bring in people from outside
outsiders-off = No play with people outside this server
unreachable = 📭 cannot be called, so no clock runs
unrated-elsewhere = -# Unrated: it is not played within one server
lobby-unrated-elsewhere = Unrated
no-bad-code = That code opens no lobby. It may be mistyped, or the lobby has started or closed. Ask your friend for the code again.
no-no-outsiders = A server manager has turned off play with people outside the server.
only-you-see-it = This server shows my tables only to you. Play against computers or **Invite by code**, or ask a manager to allow Use External Apps.
no-invite-by-code = I cannot ask anybody in here. Leave out `opponent`, and press **Invite by code** in the lobby.
