"""Requests, layout, rate limits and errors: how anything gets to Discord and back."""
