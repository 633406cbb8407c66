from clashapp.rules.outcome import Outcome
from clashapp.rules.simulator import Simulator

SIMULATOR = Simulator(["good"], lambda *_: Outcome(won=True, turns=3))
