"""`mazebot console`: a terminal chat on the bot's own handlers and pool."""
