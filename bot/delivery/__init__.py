"""One outbox, claim, scheduler and recovery for every kind of message. It reaches Discord by `Messenger`."""
