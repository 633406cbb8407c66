"""The commands that move progress between profiles."""

import argparse
from collections.abc import Sequence

from clashapp.cli.arguments import absolute_path
from clashapp.cli.profile import add_profile, fail, opened


def export(arguments: Sequence[str]) -> int:
    options = _parse("export", "Writes all progress to one file.", arguments)

    from clashapp.controllers.shell.archive import BadArchive
    from clashapp.controllers.shell.own_progress import OwnProgress, repair_after
    from clashapp.services.storage import files

    with opened(options.profile) as (profile, keeper):
        try:
            data = OwnProgress(profile, keeper).dump()
        except BadArchive as fault:
            repair_after(fault, keeper)
            fail(f"nothing was exported. {fault}")
    if not files.write(str(options.file), data):
        fail(f"cannot write {options.file}. It needs a file's name, in a folder with room.")
    print(f"All progress is in {options.file}.")
    return 0


def import_(arguments: Sequence[str]) -> int:
    about = "Joins an export with the profile. Of two things that cannot be joined, its own stays."
    options = _parse("import", about, arguments)

    from clashapp.controllers.shell.archive import BadArchive
    from clashapp.controllers.shell.importing import Import, read_file
    from clashapp.controllers.shell.own_progress import OwnProgress, repair_after

    with opened(options.profile, to_change=True) as (profile, keeper):
        own = OwnProgress(profile, keeper)
        try:
            read = Import(read_file(str(options.file), str(options.file)), own)
            told = read.apply(read.prepare(own), profile, keeper)
        except BadArchive as fault:
            repair_after(fault, keeper)
            fail(f"nothing was imported. {fault}")
    if read.games_after != read.games_before:
        print(f"Games in the history: {read.games_after}, up from {read.games_before}.")
    for question in (questions := read.merged(own.saves).questions):
        print(f"{question.title}: the two cannot be joined, so the profile keeps its own.")
        print(f"  kept:      {' · '.join(question.own)}\n  not taken: {' · '.join(question.other)}")
    print(told)
    if questions:
        print("To choose the other, import that file in the app, under Settings → Progress.")
    return 0


def _parse(command: str, description: str, arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog=f"clash-arcade {command}", description=description)
    parser.add_argument("file", type=absolute_path, metavar="FILE")
    add_profile(parser)
    return parser.parse_args(arguments)
