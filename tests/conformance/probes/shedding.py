"""What the probes of Crazy Eights and President share."""


def redealt(packets, seen, rng):
    """The same numbers of cards, shuffled among all packets but those whose index is in `seen`."""
    pool = [card for index, packet in enumerate(packets) if index not in seen for card in packet]
    rng.shuffle(pool)
    return [
        packet if index in seen else tuple(pool.pop() for _ in packet) for index, packet in enumerate(packets)
    ]
