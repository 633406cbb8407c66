"""The command line. Each command imports only what it needs."""

import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pkgutil import resolve_name

from clashapp.cli.arguments import word

# Each is a module of this package, and its function.
COMMANDS = {
    "sim": "headless:simulate",
    "replay": "window:replay",
    "verify": "headless:verify",
    "history": "history:history",
    "export": "transfer:export",
    "import": "transfer:import_",
    "serve": "server:serve",
    "moderate": "server:moderate",
}


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        # On Windows a pipe has a code page, which lacks most of the letters in players' names.
        sys.stdout.reconfigure(encoding="utf-8")
    arguments = sys.argv[1:] if arguments is None else arguments
    command = COMMANDS.get(word(arguments[0])) if arguments else None
    status: int = resolve_name(f"{__name__}.{command or 'window:play'}")(arguments[bool(command) :])
    return status
