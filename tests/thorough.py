"""The long tests that run only with `THOROUGH=1`, so that the usual runs stay short.

Most repeat another that always runs: with another seed, game, language or database.
"""

import os

THOROUGH_ONLY = (
    "test_a_whole_match_from_the_dms_sends_nobody_a_hidden_card[kems]",
    "test_a_whole_match_from_the_dms_sends_nobody_a_hidden_card[barbu]",
    "test_everything_that_was_open_is_played_to_its_end[postgresql]",
    "test_the_bot_takes_over_the_released_database_and_plays_on[postgresql]",
    *(f"test_no_match_gets_stuck_and_everything_catches_up[{seed}]" for seed in (1, 2, 3)),
    "test_each_lesson_tells_every_rule_and_ends_without_a_trace[ro]",
    "test_no_answer_forfeits_but_not_during_a_holiday",
    "test_pig_passes_the_conformance_suite",
    *(
        f"test_a_match_is_played_and_only_that_feature_is_missing[{feature}]"
        for feature in ("daily", "ladder", "night", "results_board", "review", "side_by_side")
    ),
    "test_a_first_day_from_the_token_to_a_restored_backup",
    "test_a_crowd_changes_a_tournament_once_each[sqlite]",
    "test_a_crowd_gets_one_ladder_with_a_step_each[sqlite]",
    "test_each_kind_of_game_is_played_to_its_end[alone]",
    "test_a_storm_holds_up_no_answer_and_every_table_catches_up[503]",
    "test_a_message_that_the_bot_never_heard_of_is_taken_up[nonce]",
    "test_bench_load_fills_only_an_empty_postgresql_database",
    "test_bench_load_hostile_applies_every_burden",
)


def pytest_collection_modifyitems(config, items):
    """A run on a host's Python is asked for by itself, and leaves nothing out."""
    if not {"THOROUGH", "HOST_PYTHON"} & os.environ.keys():
        config.hook.pytest_deselected(items=[each for each in items if each.name in THOROUGH_ONLY])
        items[:] = [each for each in items if each.name not in THOROUGH_ONLY]
