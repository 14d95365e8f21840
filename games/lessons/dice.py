"""The lessons of the dice games."""

from games.core import contest
from games.core.dice import KEEP, STOP, THROWS
from games.dice import blackjack, four_two_one, nofive, pokerdice, ship, ten_thousand, yams
from games.lessons.lesson import Lesson, always, happened, offered

LESSONS = (
    Lesson(
        game_id="10000",
        luck=0,
        before={
            "10000-goal": always,
            "10000-singles": lambda view, legal: view.thrown,
            "10000-first-bank": lambda view, legal: view.thrown and not view.may_bank,
            "10000-alike": lambda view, legal: any(view.thrown.count(face) >= 3 for face in view.thrown),
            "10000-bank": offered(ten_thousand.BANK),
            "10000-all-five": lambda view, legal: view.thrown and not view.takings[0].aside.dice,
        },
        after={"10000-bust": happened(ten_thousand.Busted)},
    ),
    Lesson(
        game_id="ship",
        luck=0,
        before={
            "ship-goal": always,
            "ship-order": lambda view, legal: view.turn.throws and not ship.sails(view.turn.dice),
            "ship-again": offered(STOP),
        },
        after={"ship-miles": happened(ship.Sailed), "ship-stranded": happened(ship.Stranded)},
    ),
    Lesson(
        game_id="nofive",
        luck=0,
        before={"nofive-throw": always, "nofive-goal": lambda view, legal: view.sheet.finished_rounds > 1},
        after={"nofive-aside": happened(nofive.ThrewOut)},
    ),
    Lesson(
        game_id="pokerdice",
        luck=0,
        before={
            "pokerdice-goal": always,
            "pokerdice-stake": offered(*pokerdice.STAKES),
            "dice-keep": offered(KEEP),
            "pokerdice-hands": offered(KEEP),
            "dice-limit": lambda view, legal: any(view.contest.hands) or view.last,
        },
        after={"pokerdice-pot": happened(pokerdice.TookStakes)},
    ),
    Lesson(
        game_id="yams",
        luck=7,
        before={
            "yams-goal": always,
            "dice-keep": offered(KEEP),
            "yams-columns": offered(*yams.COLUMNS),
            "yams-must-fill": lambda view, legal: view.turn.throws == THROWS,
            "yams-zero": lambda view, legal: view.turn.throws > 1,
            "yams-patterns": lambda view, legal: (
                view.last and view.turn.throws and any(yams.points(box, view.turn.dice) for box in yams.FIXED)
            ),
            "yams-min-max": lambda view, legal: view.last and view.turn.throws,
            "yams-bonus": lambda view, legal: view.last and view.last.box in yams.UPPER,
        },
        after={"yams-upper": happened(yams.Filled, lambda filled: filled.box in yams.UPPER)},
    ),
    Lesson(
        game_id="yams",
        chosen={"sheet": "classic"},
        luck=1,
        before={
            "yams-goal": always,
            "dice-keep": offered(KEEP),
            "yams-must-fill": lambda view, legal: view.turn.throws == THROWS,
            "yams-zero": lambda view, legal: view.turn.throws > 1,
            "yams-patterns": lambda view, legal: view.last and view.turn.throws,
            "yams-classic-totals": lambda view, legal: view.last and view.turn.throws,
            "yams-classic-bonus": lambda view, legal: view.last and view.last.box in yams.UPPER,
        },
        after={"yams-upper": happened(yams.Filled, lambda filled: filled.box in yams.UPPER)},
    ),
    Lesson(
        game_id="blackjack",
        luck=119,
        before={"blackjack-goal": always, "blackjack-add": offered(STOP)},
        after={
            "blackjack-over": happened(blackjack.WentOver),
            "blackjack-win": happened(blackjack.WonRound),
            "blackjack-tie": happened(blackjack.PotStayed),
        },
    ),
    Lesson(
        game_id="421",
        chosen={"length": "quick"},
        luck=3,
        before={
            "421-goal": always,
            "421-hands": lambda view, legal: view.last,
            "dice-keep": offered(KEEP),
            "dice-limit": lambda view, legal: not view.charging and view.contest.begun,
        },
        after={
            "421-charge": happened(four_two_one.Charged),
            "421-worst": happened(
                contest.ThrewOnce, lambda threw: four_two_one.digits(threw.dice) == four_two_one.WORST
            ),
            "421-empty": happened(four_two_one.PotEmptied),
            "421-discharge": happened(four_two_one.Discharged),
        },
    ),
)
