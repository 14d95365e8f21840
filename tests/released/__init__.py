"""What each release stored, showed and offered, and the tests that it all still works.

A release's files in `frozen/` were written by its `make_` module with its own code, once and for all.
"""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Release:
    commit: str
    schema: str

    def __str__(self):
        return self.commit

    @property
    def folder(self):
        return Path(__file__).with_name("frozen") / self.commit

    def read(self, name):
        content = (self.folder / name).read_bytes()
        return gzip.decompress(content) if name.endswith(".gz") else content

    def frozen(self, name):
        return json.loads(self.read(name))

    def unpack(self, file):
        file.write_bytes(self.read("parlour.db.gz"))
        return file

    def write(self, name, content):
        self.folder.mkdir(exist_ok=True)
        (self.folder / name).write_bytes(gzip.compress(content, mtime=0) if name.endswith(".gz") else content)


FIRST, SECOND = RELEASES = Release("af4b1b4", schema="0002"), Release("10da45e", schema="0006")
