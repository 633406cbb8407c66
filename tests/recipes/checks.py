"""What every recipe for adding a row must leave as it was."""

import json
from pathlib import Path

from clashapp.replays import parse, verify

FIXTURES = Path(__file__).parent.parent / "fixtures"


def stored_verdicts():
    names = json.loads((FIXTURES / "replay-results.json").read_text("utf-8"))
    return {name: verify(parse((FIXTURES / name).read_bytes())) for name in names}
