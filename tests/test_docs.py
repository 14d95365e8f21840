import re
import runpy
from pathlib import Path

from bot.cli import COMMANDS as SUBCOMMANDS
from bot.client import create_bot
from bot.settings import PREFIX, Settings

ROOT = Path(__file__).parent.parent


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_rules_page_is_what_the_bot_teaches():
    assert read("docs/rules.md") == runpy.run_path(ROOT / "docs/make_rules.py")["page"]()


def test_every_command_and_setting_is_in_the_manual(tmp_path):
    commands = create_bot(
        Settings.model_construct(database_url=f"sqlite:///{tmp_path / 'a.db'}")
    ).router.commands
    names = [f"`/{each.name}" if each.name.islower() else f"**{each.name}**" for each in commands]
    assert [name for name in names if name not in read("docs/playing.md")] == []
    assert [name for name in SUBCOMMANDS if f"`{name}" not in read("docs/command-line.md")] == []
    settings = [PREFIX + name.upper() for name in Settings.model_fields if name != "token"]
    assert [name for name in settings if name not in read(".env.example")] == []


def test_every_link_leads_to_a_file():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        targets = re.findall(r"""(?:\]\(|src=")(?!https?:|#)([^)#"]+)""", page.read_text(encoding="utf-8"))
        assert [target for target in targets if not (page.parent / target).exists()] == [], page.name
