"""`python -m bot` and `python bot/__main__.py`: the same as `parlour`, or without arguments `parlour run`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if not __package__:
        # Started as a file, Python looks for modules in `bot/` and not in the folder that holds it.
        sys.path[0] = str(Path(__file__).resolve().parent.parent)
    try:
        from bot.cli import main

        sys.exit(main(sys.argv[1:] or ["run"]))
    except ModuleNotFoundError as error:
        advice = f"Run: {sys.executable} -m pip install -r requirements.txt"
        print(f"parlour: The package {error.name} is not installed. {advice}", file=sys.stderr)
        sys.exit(2)
