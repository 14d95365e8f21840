"""What one result of a large round robin costs the database."""

from bot.bench import tournament


async def test_a_result_among_128_costs_at_most_three_times_the_bytes_of_one_among_8(tmp_path, monkeypatch):
    monkeypatch.setattr(tournament, "RESULTS", 3)
    figures = await tournament.measure(tmp_path)
    assert figures["bytes_read_among_8"] > 1000
    assert figures["bytes_read_ratio"] <= 3
    assert figures["bytes_written_ratio"] <= 3
