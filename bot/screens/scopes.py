"""What a scope of ratings is called, and which one a typed name means."""

from bot.matches.ratings import OVERALL, Scope, all_scopes
from bot.screens import box, variants
from bot.screens.game_names import Title, nearest_titles
from bot.screens.words import Words
from games.registry import game_of


def scope_name(scope: Scope, language: str) -> str:
    if scope == OVERALL:
        return Words(language)("scope-all")
    if scope not in all_scopes():
        # Its add-on has been removed.
        return scope
    game_id, options = all_scopes()[scope]
    words = Words(language, game_id)
    if options and not variants.texts("name", options, words):
        return f"{words('name')} ({'; '.join(variants.texts('option', options, words))})"
    return variants.variant_name(options, words)


def _scope_of(title: Title) -> Scope:
    return game_of(title.game_id).variant(title.options)


def search(text: str) -> list[Scope]:
    """The games and variants that `text` could mean, and then the other scopes of those games."""
    titles = nearest_titles(text)
    related = [scope for each in titles for scope, (id, _) in all_scopes().items() if id == each.game_id]
    return list(dict.fromkeys([*map(_scope_of, titles), *related]))


def scope_named(text: str, words: Words) -> Scope:
    """What a scope's id or label means, or any name that `/play` takes."""
    for scope in (OVERALL, *all_scopes()):
        if text in (scope, scope_name(scope, words.language)):
            return scope
    return _scope_of(box.title_meant(text, words))
