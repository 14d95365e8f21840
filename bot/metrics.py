"""What the bot counts about itself. No label ever names a person, a server or a match."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

INTERACTIONS = Counter("parlour_interactions", "Presses and commands", ["outcome"], registry=REGISTRY)
ANSWER_SECONDS = Histogram(
    "parlour_answer_seconds",
    "From receiving an interaction to its first answer",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 3),
    registry=REGISTRY,
)
DELIVERIES = Counter("parlour_deliveries", "Rounds of deliveries", ["outcome"], registry=REGISTRY)
STATEMENTS = Counter("parlour_statements", "SQL statements", registry=REGISTRY)
COMMITS = Counter("parlour_commits", "Transactions that were committed", registry=REGISTRY)
DISK_WAITS = Counter("parlour_disk_waits", "Commits that waited for the disk", registry=REGISTRY)
BACKLOG_SECONDS = Gauge(
    "parlour_backlog_seconds", "How overdue the oldest work is", ["work"], registry=REGISTRY
)
WEAKENED_MOVES = Counter(
    "parlour_weakened_moves", "Moves that `easy` made because a worker failed twice", registry=REGISTRY
)
