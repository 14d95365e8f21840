from tests.conformance.probes.tricks import disguise, secret_cards, stock

__all__ = ["MOST_PICKS", "disguise", "secret_cards", "stock"]

MOST_PICKS = 1
