"""What release af4b1b4 stored, showed and offered, and the tests that it all still works.

The files in `frozen/` were written by `make.py` with that release's code. They are never made again.
"""

import gzip
import json
from pathlib import Path

FROZEN = Path(__file__).with_name("frozen")


def frozen(name):
    content = (FROZEN / name).read_bytes()
    return json.loads(gzip.decompress(content) if name.endswith(".gz") else content)
