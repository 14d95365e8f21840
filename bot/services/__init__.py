"""Use cases: the only way in which a handler changes something stored. None knows of Discord.

Each commits one document, with all that belongs to it, in one transaction. The few that reach several
documents, such as erasing a person, take one after another, and can be repeated after a crash.
"""
