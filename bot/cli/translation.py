"""`parlour translation`: check a language against English."""

from typing import Annotated

import typer

from bot.cli.output import AsJson, BadInput, print_json
from bot.errors import SetupError
from bot.screens.locales import LANGUAGES, files_by_game, is_language
from bot.screens.translations import Kind, problems_of


def command(
    language: Annotated[str, typer.Argument(help="Its code, which names its folder, such as de or pt-BR.")],
    as_json: AsJson = False,
) -> None:
    """List a translation's missing messages and wrong variables."""
    if not is_language(language):
        raise BadInput(f"“{language}” is not a language's code. Discord's are like de and pt-BR.")
    if not files_by_game(language):
        raise BadInput(f"There is no folder locales/{language}. The languages are: {', '.join(LANGUAGES)}")
    # The mistakes come last, where a terminal still shows them.
    problems = sorted(problems_of(language), key=lambda problem: problem.kind is not Kind.MISSING)
    if as_json:
        print_json({"language": language, "problems": [problem._asdict() for problem in problems]})
    else:
        for _, file, line, key, detail in problems:
            print(": ".join(filter(None, (f"{file}:{line}", key, detail))))
    if problems:
        missing = sum(problem.kind is Kind.MISSING for problem in problems)
        raise SetupError(f"{language}: {missing} missing, {len(problems) - missing} wrong.")
    if not as_json:
        print(f"{language} has every message, with the right variables.")
