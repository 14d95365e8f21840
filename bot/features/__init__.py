"""What a server could do without, one folder each. `bot.discovery` finds them.

A feature imports its service and its commands inside `setup`, since the worker processes import the package
for its rules, and must not load Discord or the database.
"""
