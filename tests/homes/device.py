"""The app's window inside a network of internet.py. It takes an order a line, and answers it."""

import json
import socket
import sys
from operator import attrgetter
from select import select

from PySide6.QtCore import qInstallMessageHandler

from tests.ui.standalone import FENCE, Visit, pass_time


def main(name, stun_server):
    cards = {card for _, card in socket.if_nameindex()}
    assert cards & {"eth", "eth0"} == {"eth"}, "it must run on a machine of internet.py"
    FENCE.close()
    faults = []
    qInstallMessageHandler(lambda _kind, _context, text: faults.append(text))
    sys.excepthook = lambda *error: faults.append(repr(error[1]))
    with Visit(size=(640, 360), quality="low") as player:
        player.app.shell.preferences.chooseStunServer(stun_server)
        player.app.shell.keeper.rename(name)
        value = None
        while True:
            print(json.dumps([faults, value], default=lambda _: None), flush=True)
            while not select([sys.stdin], [], [], 0)[0]:
                pass_time(10)
            if not (line := sys.stdin.readline()):
                return
            path, call, arguments = json.loads(line)
            try:
                value = attrgetter(path)(player)
                value = value(*arguments) if call else value
            except TimeoutError:
                faults.append(f"{name}: {path}{arguments} timed out on {player.texts()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
