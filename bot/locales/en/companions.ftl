unrated-companions = -# Unrated: a phone is shared
