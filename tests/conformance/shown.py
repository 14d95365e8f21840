"""What a viewer is shown of a moment."""

import re

from bot.screens.cards.naming import card_name
from bot.screens.screen import SEAT_MARKS, scene_of, screen_of
from bot.screens.words import Words
from games.core.cards import PACK
from rendering.canvas import Brief
from rendering.registry import painter_of

CARD = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")
LONGEST_NAMES = tuple(f"{mark} Wilhelmina Wolfgang {seat}" for seat, mark in enumerate(SEAT_MARKS))


def words_for(game, language="en"):
    return Words(language, game.id, LONGEST_NAMES)


def texts(game, moment, viewer, words):
    screen, scene = screen_of(game.id), scene_of(game, moment.options, moment.state, viewer)
    standings = [screen.standing(scene.view, seat, words) for seat in range(moment.players)]
    return (
        screen.describe(scene, words),
        list(screen.status(scene, words)),
        standings,
        screen.offer(scene, words),
    )


def picture(game, moment, viewer, words):
    return painter_of(game.id)(game.view(moment.state, viewer), Brief(words.captions))


def cards_named(text, words):
    by_name = {card_name(card, words).removesuffix("\ufe0e"): card for card in PACK}
    return {by_name[name] for name in CARD.findall(text)}
