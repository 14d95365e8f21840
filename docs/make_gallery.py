"""Draw docs/images/gallery.png, every game's table in mid match: `python -m docs.make_gallery`."""

from pathlib import Path

from PIL import Image

from bot.screens.words import Words
from games.opponents.base import Level
from games.registry import BOX, game_of
from games.simulation import sample
from rendering import theme
from rendering.canvas import Brief, Canvas
from rendering.registry import painter_of
from rendering.sprites import HEAVY

COLUMNS, TILE, GAP, LABEL = 5, 280, 16, 44
PLAYERS, SEED = 4, 3
ACTIONS = {
    "ludo": 150, "goose": 14, "morris": 27, "snakes": 14, "draughts": 25,
    "chess": 16, "10000": 121, "ship": 47, "nofive": 22, "pokerdice": 43,
    "yams": 250, "blackjack": 47, "421": 41, "kems": 60, "barbu": 73,
    "president": 75, "ratscrew": 14, "eights": 30, "ohhell": 110, "whistiti": 55,
}  # fmt: skip
"""How far each match is played, to catch it at a lively moment."""


def tile(game_id: str) -> Image.Image:
    game = game_of(game_id)
    match = sample(
        game, min(PLAYERS, game.players[-1]), seed=SEED, actions=ACTIONS.get(game_id, 30), level=Level.EASY
    )
    picture = painter_of(game_id)(match.view(None), Brief(Words("en", game_id).captions)).image
    return picture.resize((TILE, picture.height * TILE // picture.width), Image.Resampling.LANCZOS)


def gallery() -> Image.Image:
    """Pictures of like height share a row."""
    tiles = sorted(((game_id, tile(game_id)) for game_id in BOX), key=lambda pair: pair[1].height)
    rows = [tiles[first : first + COLUMNS] for first in range(0, len(tiles), COLUMNS)]
    heights = [max(picture.height for _, picture in row) for row in rows]
    size = COLUMNS * (TILE + GAP) + GAP, sum(heights) + len(rows) * (LABEL + GAP) + GAP
    canvas, foot = Canvas(Image.new("RGB", size, theme.PAPER)), 0
    for row, height in zip(rows, heights, strict=True):
        foot += GAP + height
        for column, (game_id, picture) in enumerate(row):
            left = GAP + column * (TILE + GAP)
            canvas.put(picture, left, foot - picture.height, "corner")
            name = Words("en", game_id)("name")
            canvas.text(name, left + TILE / 2, foot + LABEL / 2, 26, weight=HEAVY, fit=TILE)
        foot += LABEL
    return canvas.image


if __name__ == "__main__":
    image = gallery().quantize(dither=Image.Dither.NONE, method=Image.Quantize.FASTOCTREE)
    image.save(Path(__file__).parent / "images" / "gallery.png", optimize=True)
