"""The code with which the manual tells people to check the dice."""

import re
from pathlib import Path


def recipe():
    page = (Path(__file__).parents[3] / "docs/fairness.md").read_text(encoding="utf-8")
    (code,) = re.findall(r"```py\n(.*?)```", page, re.DOTALL)
    names = {}
    exec(code, names)
    return names["keyed_chance"]
