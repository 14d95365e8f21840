"""What each command and control does: parse, call the match service, show the answer."""
