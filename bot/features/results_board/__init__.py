"""The feature `results_board`."""
