"""The command line. Qt is imported only when a window is wanted."""

import sys
from collections.abc import Sequence
from io import TextIOWrapper

from clashapp.cli.arguments import word
from clashapp.cli.headless import simulate, verify
from clashapp.cli.history import history
from clashapp.cli.server import moderate, serve
from clashapp.cli.transfer import export, import_
from clashapp.cli.window import play, replay


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        # On Windows a pipe has a code page, which lacks most of the letters in players' names.
        sys.stdout.reconfigure(encoding="utf-8")
    arguments = sys.argv[1:] if arguments is None else arguments
    commands = {
        "sim": simulate,
        "replay": replay,
        "verify": verify,
        "history": history,
        "export": export,
        "import": import_,
        "serve": serve,
        "moderate": moderate,
    }
    if arguments and (command := commands.get(word(arguments[0]))):
        return command(arguments[1:])
    return play(arguments)
