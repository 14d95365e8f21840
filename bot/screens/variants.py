"""What a game's options and variants are called, and how a choice of them travels in a custom id."""

from bot.screens.words import Words, literal
from games.core.game import AnyGame
from games.core.options import LENGTH, Option, Options, is_one_deal

_VOID_WITH = {"columns": ("sheet", "classic"), "draws": ("variant", "english")}
"""Options that mean nothing once another has this value."""


def offered(game: AnyGame, options: Options) -> list[Option]:
    """The options that make a difference, given the others. The length is chosen apart from them."""
    return [
        each
        for each in game.options
        if each.name != LENGTH.name
        and _VOID_WITH.get(each.name, ("", "")) not in options.items()
        and not (each.one_deal and is_one_deal(options))
    ]


def changed(game: AnyGame, options: Options) -> dict[str, str]:
    """The choices that differ from the box's rules."""
    return {
        each.name: options[each.name]
        for each in offered(game, options)
        if each.choices and options.get(each.name, each.default) != each.default
    }


def is_quick_shorter(game: AnyGame, chosen: Options) -> bool:
    """Whether Quick game changes anything. Where it only presets an option, a choice can undo that."""
    presets = [each for each in game.options if each.quick]
    return not presets or any(each in offered(game, chosen) and each.name not in chosen for each in presets)


def texts(kind: str, options: Options, words: Words) -> list[str]:
    """Those of the messages `<kind>-<option>-<value>` that the game has."""
    return [words(key) for name, value in options.items() if words.has(key := f"{kind}-{name}-{value}")]


def variant_name(options: Options, words: Words) -> str:
    """The name of the game of `words`, or of the variant that these options make of it."""
    return next(iter(texts("name", options, words)), words("name"))


def makes_variant(option: Option, words: Words) -> bool:
    """Whether one of an option's choices gives the game another name."""
    return any(words.has(f"name-{option.name}-{choice}") for choice in option.choices)


def option_text(option: Option, value: str, words: Words) -> str:
    key = f"option-{option.name}-{value}"
    return f"{words(f'option-{option.name}')}: {words(key) if words.has(key) else literal(value)}"


def described(game: AnyGame, options: Options, words: Words) -> list[str]:
    """Those of the options that are given and make a difference, in words."""
    return [
        option_text(each, options[each.name], words)
        for each in offered(game, options)
        if each.name in options
    ]


def key(game: AnyGame, options: Options) -> str:
    """Those of the options that make a variant, packed."""
    return packed(
        {
            each.name: options[each.name]
            for each in game.options
            if each.changes_skill and each.name in options
        }
    )


def packed(options: Options) -> str:
    return ",".join(f"{name}={value}" for name, value in options.items())


def unpacked(text: str | None) -> dict[str, str]:
    return {
        name: value for name, _, value in (each.partition("=") for each in (text or "").split(",")) if name
    }
