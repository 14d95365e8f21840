"""Commands, components and delivery: all that speaks to Discord."""
