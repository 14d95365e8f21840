from bot.cli.output import AsJson, print_json
from bot.screens.words import Words
from games.registry import game_ids, game_of


def command(as_json: AsJson = False) -> None:
    """List the games in the box."""
    rows = [
        {
            "id": game.id,
            "name": Words(game=game.id)("name"),
            "min_players": game.players[0],
            "max_players": game.players[-1],
            "options": {option.name: list(option.choices) for option in game.options},
        }
        for game in map(game_of, game_ids())
    ]
    if as_json:
        print_json(rows)
        return
    for row in rows:
        fewest, most = row["min_players"], row["max_players"]
        print(f"{row['id']:<10} {row['name']:<24} {fewest if fewest == most else f'{fewest}-{most}'} players")
