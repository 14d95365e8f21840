unrated-companions = -# Fără rating: mai mulți joacă pe același telefon
