"""The shell with no window, and ways to play its games to their ends."""

import shiboken6

from clashapp.controllers.shell.shell import Shell
from clashapp.rules.documents import from_data
from clashapp.rules.ladder.players import good_player
from clashapp.rules.ladder.run import Run
from clashapp.rules.rng import Rng
from clashapp.services.audio import Audio
from clashapp.services.storage.profile import Profile


class Bench:
    def __init__(self, folder, seed, server):
        self.folder, self.sounds, self.notices, self.spoken = folder, [], [], []
        audio = Audio()
        audio.play = lambda name, _pan=0: self.sounds.append(name)
        self.shell = Shell(Profile(folder), audio, seed, server)
        # With no window, each screen counts as drawn at once.
        self.shell.host.entered.connect(self.shell.settle)
        self.shell.notifier.noticed.connect(self.notices.append)
        self.shell.notifier.spoken.connect(self.spoken.append)
        self.shell.settle()

    def quit(self):
        if shiboken6.isValid(self.shell):
            self.shell.profile.worker.close()
            self.shell.quit()
            shiboken6.delete(self.shell)

    @property
    def game(self):
        return self.shell.host.game

    @property
    def state(self):
        return self.game.getGameState()

    def patch(self, **patch):
        assert self.game.setGameState(patch)


def climb(player, choose=good_player, steps=1000):
    """Plays Arcane Ladder, on a Bench or through a window, and gives the score."""
    game, rng = player.game, Rng(1)
    while not (run := from_data(player.state, Run)).is_over and (steps := steps - 1):
        (game.chooseUpgrade if run.offers else game.deck.play)(choose(run, rng))
        game.run.skip()
    return run.score


def burst_to_the_end(player):
    while not player.state["winner"]:
        player.game.player.act("burst")
        player.game.skip()


def frames(player, count, rate=60):
    for _ in range(count):
        player.game.advance(1 / rate)


def fight_to_the_end(player, *taps):
    """Walks toward the opponent, and taps each action in turn."""
    game = player.game
    game.player.press("left" if game.localSeat else "right")
    while not game.winner:
        for action in taps or [""]:
            game.player.press(action)
            game.player.release(action)
            frames(player, 9)
