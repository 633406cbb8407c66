"""Tells the Tower's events one by one: a changed figure, a cue, a sound and a line."""

from collections import Counter
from dataclasses import replace

from clashapp.controllers.deckplay.narrator import FightNarrator
from clashapp.controllers.ladder.narrator import (
    BEAT_MS,
    CARD_FLIGHT_MS,
    DEAL_MS,
    FALL_MS,
    WIND_UP_MS,
)
from clashapp.controllers.ladder.tower import card_text, fight_views, views, wording
from clashapp.controllers.ladder.tower.scene import TowerScene
from clashapp.controllers.timeline import Script
from clashapp.rules.deckplay import events as shared
from clashapp.rules.deckplay.events import Event
from clashapp.rules.ladder.events import EnemyDefeated, EnemyRested, TwistActed
from clashapp.rules.ladder.fight import STORED_ENERGY
from clashapp.rules.ladder.tower import events as own
from clashapp.rules.ladder.tower import forecast
from clashapp.rules.ladder.tower.climb import Climb
from clashapp.rules.ladder.tower.events import Harm
from clashapp.rules.ladder.tower.state import LARGEST_HAND, Phase
from clashapp.rules.phrases import phrase
from clashapp.services.audio import Audio
from clashapp.text import listed, sentences, tr

# The hero's walk up the map lasts as long as its animation in QML.
WALK_MS = 520
BLOW_MS = 130
ENEMY_TURN = "enemy"
# The message keeps this many lines, so that a long combination still fits on a phone.
LINES_SHOWN = 3


class Narrator(FightNarrator):
    def __init__(self, scene: TowerScene, audio: Audio) -> None:
        super().__init__(scene.run, scene.deck, audio)
        self._scene = scene
        # By what each reports, so that a repeat takes the place of its earlier line.
        self._lines: dict[str, str] = {}
        self._totals: Counter[str] = Counter()
        # Each line is spoken as it comes, and the message shows only the last of them.
        scene.run.changed.disconnect(self._speak_news)

    def tell(self, climb: Climb, events: list[Event]) -> Script:
        self._clear()
        for place, event in enumerate(events):
            if isinstance(event, own.TurnEnded):
                self._show_intents(climb, events[place:])
            yield from self._tell_turn(climb, event)
            yield from self._tell_effect(climb, event)
            yield from self._tell_room(climb, event)

    def refuse(self, index: int, reason: str) -> None:
        super().refuse(index, reason)
        self.spoken.emit(reason)

    def _show_intents(self, climb: Climb, coming: list[Event]) -> None:
        """Shows the enemies' moves anew, as the card that ended the turn may have changed them."""
        turns, rows = forecast.turns_in(coming, self._scene.view.focus), self._scene.enemy_rows.rows
        if shared.RunLost() not in coming:
            moves = (turns[place] if row.hp else None for place, row in enumerate(rows))
            self._scene.show_plans([fight_views.next_move(climb, move) for move in moves])

    def _clear(self) -> None:
        self._lines, self._totals = {}, Counter()

    def _say(self, line: str, cue: str = "", amount: int = 0, sound: str = "", **now: int) -> None:
        # Two equal figures both count, so only a line with none merges with its repeat.
        key = f"{line} {len(self._lines)}" if any(map(str.isdigit, line)) else line
        self._show_line(key, line, **now)
        self.spoken.emit(line)
        if cue:
            self._cue(cue, amount, sound)

    def _add_up(self, line: str, amount: int, **now: int) -> None:
        """Each blow is spoken, and the message gives the sum of those of one enemy."""
        enemy = self._shown.view.enemy_name
        key = f"{line} {self._scene.view.focus if '{enemy}' in line else ''}"
        self._totals[key] += amount
        self._show_line(key, tr(line, enemy=enemy, amount=self._totals[key]), **now)
        self.spoken.emit(tr(line, enemy=enemy, amount=amount))

    def _show_line(self, key: str, line: str, **now: int) -> None:
        if key in [*self._lines][:-LINES_SHOWN]:
            del self._lines[key]
        self._lines[key] = line
        self._shown.update(message=sentences(*[*self._lines.values()][-LINES_SHOWN:]), **now)

    def _tell_turn(self, climb: Climb, event: Event) -> Script:
        shown, scene, enemy = self._shown, self._scene, self._shown.view.enemy_name
        match event:
            case own.FightStarted(hp, group):
                scene.levels, scene.powers = {}, []
                scene.stacks.clear()
                # The figures from before the first relic acted.
                scene.update(target=0, focus=0)
                scene.enemy_rows.show([])
                scene.enemy_rows.show(fight_views.arriving(climb, key) for key in group)
                shown.show(replace(views.run_view(climb, ""), hp=hp, block=0))
                scene.show_statuses(climb)
                self._deck.show_piles(len(climb.deck), 0)
                kinds = Counter(map(climb.catalogue.enemies.__getitem__, group))
                names = listed([wording.headcount(*each) for each in kinds.items()])
                line = tr("{enemy} bars the way.", enemy=names)
                line = tr("{enemies} bar the way.", enemies=names) if group[1:] else line
                self._say(line, "enemyArrives", sound="thud")
                yield BEAT_MS
            case own.Focused(place):
                scene.turn_to(place)
            case shared.TurnStarted(energy):
                scene.levels[STORED_ENERGY] = 0
                scene.show_statuses(climb)
                scene.show_plans(fight_views.plans(climb))
                scene.update(turns=climb.turns, target=scene.view.focus)
                shown.update(energy=energy, stored_energy=0, phase=Phase.FIGHT.value)
            case own.PotionDrunk(slot, potion):
                scene.potion_rows.remove(slot, slot + 1)
                line = tr("{card}!", card=tr((drunk := climb.catalogue.potions[potion]).name))
                self._say(line, "heroCasts", sound="heal")
                if len(self._deck.hand_rows.rows) + drunk.draw > LARGEST_HAND:
                    self._say(tr("Your hand holds only {count}.", count=LARGEST_HAND))
                yield CARD_FLIGHT_MS
            case own.EnemyFell():
                scene.stacks.pop(scene.view.focus, None)
                scene.change_enemy(hp=0, block=0, intents=[], twists=[], ailments=[])
                self._say(tr("{enemy} is defeated!", enemy=enemy), sound="thud")
                yield BEAT_MS
            case own.EnemySummoned(place, key):
                rows = list(scene.enemy_rows.rows)
                rows[place : place + 1] = [fight_views.arriving(climb, key)]
                scene.enemy_rows.show(rows)
                self._say(tr("{enemy} joins the fight.", enemy=rows[place].name), sound="thud")
                yield 2 * BEAT_MS
            case shared.CardDrawn(card):
                self._deck.hand_rows.extend([views.card_row(climb, card)])
                self._audio.play("deal")
                yield DEAL_MS
            case shared.CardPlayed(index, card, energy):
                self._deck.show_played(index)
                line = tr("{card}!", card=card_text.card_name(climb.card(card)))
                cue = "heroStrikes" if climb.card(card).attacks else "heroCasts"
                self._say(line, cue, energy=energy)
                yield CARD_FLIGHT_MS
            case own.TurnEnded():
                shown.update(phase=ENEMY_TURN)
                yield BEAT_MS
                self._deck.hand_rows.show([])
                self._clear()
            case own.EnemyWindsUp():
                self._cue("windUp", sound="whoosh")
                yield WIND_UP_MS
            case EnemyRested():
                self._say(tr("{enemy} gathers itself.", enemy=enemy), "gather", sound="whoosh")
                yield BEAT_MS
            case shared.BlowTaken(blocked, damage, hp, block):
                self._add_up(phrase("{enemy} attacks for {amount}."), blocked + damage)
                if blocked:
                    self._add_up(phrase("Your block takes {amount}."), blocked, block=block)
                    self._cue("blocked", blocked, "block")
                if damage:
                    self._shown.update(hp=hp)
                    self._cue("hurt", damage, "hurt")
                yield 2 * BLOW_MS
            case EnemyDefeated(points):
                scene.spoils = []
                self._deck.hand_rows.show([])
                scene.show_plans(fight_views.plans(climb))
                line = tr("{enemy} is defeated!", enemy=enemy)
                sound = "fanfare" if climb.is_over else "victory"
                self._say(line, "enemyFalls", points, sound, score=climb.score)
                yield FALL_MS
            case shared.RunLost():
                self._deck.hand_rows.show([])
                self._cue("playerFalls", sound="defeat")
                yield FALL_MS

    def _tell_effect(self, climb: Climb, event: Event) -> Script:
        twists = climb.catalogue.twists
        match event:
            case shared.EnemyDamaged(amount, hp):
                self._scene.change_enemy(hp=hp)
                self._add_up(phrase("{enemy} takes {amount}."), amount)
                self._cue("enemyHit", amount, "hit")
                yield BLOW_MS
            case shared.EnemyBlocked(amount, block):
                line = tr("Its block takes {amount}.", amount=amount)
                self._scene.change_enemy(block=block)
                self._say(line, "absorb", amount, "block")
            case shared.EnemyBlockGained(change, block):
                line = tr("It gains {amount} block.", amount=change)
                self._scene.change_enemy(block=block)
                self._say(line, "guard", change, "block")
                yield BLOW_MS
            case shared.BlockGained(amount, block):
                self._add_up(phrase("You gain {amount} block."), amount, block=block)
                self._cue("block", amount, "block")
            case shared.StatusChanged(status, change, total):
                row, scene = climb.catalogue.statuses[status], self._scene
                (scene.levels if row.is_players else scene.stacks[scene.view.focus])[status] = total
                self._scene.show_statuses(climb)
                if change > 0:
                    self._say(tr(row.report, amount=change), status, change, row.sound)
            case shared.EnemyHarmed(_, amount, hp):
                line = tr("Poison takes {amount}.", amount=amount)
                self._scene.change_enemy(hp=hp)
                self._say(line, "poisonBites", amount, "poison")
                yield BEAT_MS
            case own.EnemyHealed(amount, hp):
                self._scene.change_enemy(hp=hp)
                self._say(tr("It heals {amount}.", amount=amount), "leech", amount, "heal")
                yield BLOW_MS
            case own.WispsStruck(count):
                self._say(tr("Your wisps strike."), "wispsStrike", count, "whoosh")
                yield CARD_FLIGHT_MS
            case own.BombBurst(damage):
                self._say(tr("Your bomb bursts!"), "bombBursts", damage, "fire")
                yield CARD_FLIGHT_MS
            case own.HexesBurned(count):
                self._say(tr("{n} Hexes burn away.", "", count), sound="fire")
            case own.Harmed(Harm.COLLAPSE, amount, hp):
                line = tr("The ceiling falls for {amount}.", amount=amount)
                self._say(line, "collapse", amount, "thud", hp=hp)
                yield BEAT_MS
            case own.Harmed(_, amount, hp):
                self._say(tr("You lose {amount} HP.", amount=amount), "pay", amount, "hurt", hp=hp)
            case shared.EnergyGained(amount, energy):
                line = tr("+{amount} energy.", amount=amount)
                self._say(line, "energy", amount, "power", energy=energy)
            case own.PowerGained(card):
                self._scene.powers.append(card)
                self._scene.show_statuses(climb)
                self._say(card_text.card_text(climb.card(card)), "power", sound="levelup")
            case own.Hexed(count):
                self._say(tr("You gain {n} Hexes.", "", count), "curse", count, "doom")
                yield BLOW_MS
            case TwistActed(key, amount):
                yield FALL_MS if key == "regrowth" else BLOW_MS
                self._say(tr(twists[key].report, amount=amount), key, amount, twists[key].sound)
            case own.FiguresChanged(hp, block, enemy_hp, enemy_block):
                self._shown.update(hp=hp, block=block)
                self._scene.change_enemy(hp=enemy_hp, block=enemy_block)
            case own.RelicFired(relic):
                self._scene.relicFired.emit(relic)
                self._say(tr("{relic} acts.", relic=tr(climb.relic(relic).name)))

    def _tell_room(self, climb: Climb, event: Event) -> Script:
        match event:
            case own.RoomEntered():
                self._scene.spoils = []
                self._scene.show_place(climb)
                self._scene.show_map(climb)
                self._audio.play("jump")
                yield WALK_MS
            case shared.Healed(amount, hp) if amount:
                self._say(tr("You heal {amount}.", amount=amount), "heal", amount, "heal", hp=hp)
                yield 2 * BEAT_MS
            case own.MaxHpGained(amount) if amount < 0:
                line = tr("You lose {amount} max HP.", amount=-amount)
                self._say(line, "pay", -amount, "hurt", hp=climb.hp, max_hp=climb.max_hp)
                yield 2 * BEAT_MS
            case own.GoldChanged(change, gold):
                self._scene.update(gold=gold)
                if change > 0:
                    self._scene.spoils.append(line := tr("You find {amount} gold.", amount=change))
                    self._say(line, "gold", change, "gold")
                    yield BEAT_MS
                else:
                    self._say(tr("You lose {amount} gold.", amount=-change), sound="gold")
            case own.PotionFound(potion):
                line = tr("{relic} is yours.", relic=tr(climb.catalogue.potions[potion].name))
                self._scene.spoils.append(line)
                yield from self._tell_gain(climb, line, "potionFound", "reveal")
            case own.PotionLost(potion):
                line = tr("{relic} is gone.", relic=tr(climb.catalogue.potions[potion].name))
                yield from self._tell_gain(climb, line, "", "fire")
            case own.RelicLost(relic):
                line = tr("{relic} is gone.", relic=tr(climb.relic(relic).name))
                yield from self._tell_gain(climb, line, "", "fire")
            case own.ChanceFell(is_lucky):
                self._say(tr("Luck is with you!") if is_lucky else tr("Bad luck!"))
                self._audio.play("treasure" if is_lucky else "doom")
                yield 3 * BEAT_MS
            case own.MaxHpGained(amount):
                line = tr("You gain {amount} max HP.", amount=amount)
                self._say(line, "heal", amount, "levelup", hp=climb.hp, max_hp=climb.max_hp)
                yield 2 * BEAT_MS
            case own.RelicFound(relic):
                line = tr("{relic} is yours.", relic=tr(climb.catalogue.relics[relic].name))
                yield from self._tell_gain(climb, line, "relicFound", "treasure")
            case own.CardTaken(card):
                line = tr("{card} joins your deck.", card=card_text.card_name(climb.card(card)))
                yield from self._tell_gain(climb, line, "cardTaken", "reveal")
            case own.CardUpgraded(card):
                line = tr("{card} is upgraded.", card=card_text.card_name(climb.card(card)))
                yield from self._tell_gain(climb, line, "cardUpgraded", "levelup")
            case own.CardRemoved(card):
                line = tr("{card} leaves your deck.", card=card_text.card_name(climb.card(card)))
                yield from self._tell_gain(climb, line, "cardRemoved", "fire")

    def _tell_gain(self, climb: Climb, line: str, cue: str, sound: str) -> Script:
        self._scene.show_belongings(climb)
        self._say(line, cue, sound=sound)
        yield 2 * BEAT_MS
