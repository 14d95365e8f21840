"""A tournament's board, panels, pictures and files."""
