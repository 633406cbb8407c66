"""An evolution, as the screen shows it."""

from dataclasses import dataclass

from PySide6.QtQml import QmlElement

from clashapp.controllers.pocket.league import wording
from clashapp.controllers.timeline import Script
from clashapp.models.view_model import ViewModel
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.rows import grown
from clashapp.services.audio import Audio
from clashapp.text import tr

QML_IMPORT_NAME = "Clash.Pocket"
QML_IMPORT_MAJOR_VERSION = 1

# The length of the `evolve` clip.
GLOW_MS = 1800


@dataclass(frozen=True, slots=True)
class EvolutionView:
    # The form on screen. It is empty while nothing evolves.
    species: str = ""
    type_id: str = ""
    is_done: bool = False
    headline: str = ""
    text: str = ""
    figures: str = ""
    trait: str = ""


@QmlElement
class Evolution(ViewModel):
    view: EvolutionView

    def play(self, creature: LeagueCreature, audio: Audio) -> Script:
        """It is given the evolved creature, and leaves it on screen."""
        new, kind = creature.species, creature.catalogue.kinds[creature.kind.family]
        old = grown(kind, creature.level, creature.vigour, creature.might)
        headline = tr("{creature} is evolving!", creature=old.name)
        self.show(EvolutionView(old.id, old.type.id, headline=headline))
        audio.play("power")
        yield GLOW_MS
        figures = tr(
            "HP {old_hp} → {hp} · Strike {old_attack} → {attack}",
            old_hp=old.hp,
            hp=new.hp,
            old_attack=old.attack,
            attack=new.attack,
        )
        self.update(
            species=new.id,
            is_done=True,
            headline=tr("{creature} has become {form}!", creature=old.name, form=new.name),
            text=tr(new.text),
            figures=figures,
            trait=wording.new_trait(kind, creature.kind),
        )
        audio.play("fanfare")

    def end(self) -> None:
        self.show(EvolutionView())
