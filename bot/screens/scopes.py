"""What a scope of ratings is called, and which one a typed name means."""

from bot.matches.ratings import OVERALL, Scope, all_scopes
from bot.screens import box, variants
from bot.screens.screen import folded
from bot.screens.words import LANGUAGES, Words
from games.registry import BOX


def scope_name(scope: Scope, language: str) -> str:
    if scope == OVERALL:
        return Words(language)("scope-all")
    game_id, options = all_scopes()[scope]
    words = Words(language, game_id)
    if options and not variants.texts("name", options, words):
        return f"{words('name')} ({'; '.join(variants.texts('option', options, words))})"
    return variants.variant_name(options, words)


def _variant_names() -> dict[Scope, list[str]]:
    return {
        scope: [folded(name) for name in (scope, *(scope_name(scope, each) for each in LANGUAGES))]
        for scope in all_scopes()
        if scope not in BOX
    }


def search(text: str) -> list[Scope]:
    """The games that `text` could mean, each followed by its variants, and then other such variants."""
    games = [scope for game in box.search(text) for scope, (own, _) in all_scopes().items() if own == game]
    named = [
        scope for scope, names in _variant_names().items() if any(folded(text) in each for each in names)
    ]
    return list(dict.fromkeys(games + named)) if folded(text) else [*BOX, *named]


def scope_named(text: str, words: Words) -> Scope:
    if text == OVERALL or text in all_scopes():
        return text
    named = (scope for scope, names in _variant_names().items() if folded(text) in names)
    return next(named, None) or box.game_named(text, words)
