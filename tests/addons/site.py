"""A folder of installed add-ons, laid out as pip would, for a process that is given it as its path."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
PIG = ROOT / "docs/examples/pig"


@dataclass
class Site:
    folder: Path

    @property
    def path(self):
        return os.pathsep.join([str(self.folder), str(ROOT)])

    def install(self, package, group, name, files):
        """`files` are the texts of the package's files, by their paths."""
        info = f"../{package}-1.dist-info"
        metadata = {
            f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {package.replace('_', '-')}\nVersion: 1\n",
            f"{info}/entry_points.txt": f"[{group}]\n{name} = {package}\n",
        }
        for path, text in ({"__init__.py": ""} | files | metadata).items():
            file = (self.folder / package / path).resolve()
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")

    def install_pig(self, game_id="pig", changes=None):
        """The example, or a copy with another id. `changes` replace its files, and `None` leaves one out."""
        ((group, points),) = tomllib.loads((PIG / "pyproject.toml").read_text())["project"][
            "entry-points"
        ].items()
        source = PIG / points["pig"]
        files = {
            file.relative_to(source).as_posix().replace("pig", game_id): file.read_text("utf-8").replace(
                "pig", game_id
            )
            for file in [*source.rglob("*.py"), *source.rglob("*.ftl")]
        } | (changes or {})
        kept = {path: text for path, text in files.items() if text is not None}
        self.install(f"parlour_{game_id}", group, game_id, kept)

    def uninstall(self, package):
        for name in (package, f"{package}-1.dist-info"):
            shutil.rmtree(self.folder / name)

    def python(self, *arguments):
        own = {
            name: value for name, value in os.environ.items() if not name.startswith(("PARLOUR_", "PYTEST_"))
        }
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=self.folder,
            env=own | {"PYTHONPATH": self.path, "DISCORD_TOKEN": ""},
            capture_output=True,
            text=True,
        )

    def json_of(self, *arguments):
        return json.loads(self.python("-m", "bot", *arguments, "--json").stdout)
