"""One module a feature, with its commands and the handlers of its controls."""
