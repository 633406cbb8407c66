"""Fuzzes one parser with atheris, for ten minutes and in at most 1 GB. Options go to libFuzzer.

.venv/bin/python -m tests.fuzz links|packets|codes|transfers [-max_total_time=SECONDS]
"""

import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["clashapp"]):
    from clashapp.games import GAMES
    from tests.fuzz.targets import TARGETS, archive

    archive.formats()
    RULEBOOKS = [game.rulebook for game in GAMES.values()]

name, *options = sys.argv[1:]
target, first_inputs = TARGETS[name]
(corpus := Path("build/fuzz", name)).mkdir(parents=True, exist_ok=True)
for number, data in enumerate(first_inputs()):
    (corpus / f"first{number}").write_bytes(data)
limits = ["-max_total_time=600", "-rss_limit_mb=1024", "-timeout=20", "-max_len=4096"]
atheris.Setup([name, *limits, f"-artifact_prefix={corpus}-", *options, str(corpus)], target)
atheris.Fuzz()
