"""Tells Card Clash's events one by one: a changed figure, a cue, a sound and a line."""

from clashapp.controllers.card import summary, views, wording
from clashapp.controllers.card.hud import CardHud
from clashapp.controllers.deckplay.narrator import FightNarrator
from clashapp.controllers.timeline import Script
from clashapp.models.deck import Deck
from clashapp.models.run import Run
from clashapp.rules.card import enemies
from clashapp.rules.card import events as own
from clashapp.rules.card.boons import BOONS
from clashapp.rules.card.cards import CARDS
from clashapp.rules.card.fight import PERKS
from clashapp.rules.card.game import Game
from clashapp.rules.card.statuses import STATUSES
from clashapp.rules.deckplay import events as shared
from clashapp.rules.deckplay.events import Event
from clashapp.services.audio import LEFT, RIGHT, Audio
from clashapp.text import sentences, tr

# A card's flight and the enemy's wind-up last as long as their animations in QML.
FLIGHT_MS = 200
WIND_UP_MS = 170
DEAL_MS = 60
BEAT_MS = 300
FALL_MS = 950
ELEMENT_SOUNDS = {"fire": "fire", "frost": "frost", "void": "doom"}


class Narrator(FightNarrator):
    def __init__(self, shown: Run, deck: Deck, hud: CardHud, audio: Audio) -> None:
        super().__init__(shown, deck, audio)
        self._hud = hud
        self._blows: list[shared.BlowTaken] = []

    def tell(self, game: Game, events: list[Event]) -> Script:
        won = next((event for event in events if isinstance(event, own.RoundWon)), None)
        for event in events:
            if won and won.boss_gold and isinstance(event, own.RoundStarted):
                opens_start = any(isinstance(each, own.StartOpened) for each in events)
                self._hud.bossBeaten.emit(summary.of_victory(game, won, opens_start))
            yield from self._tell_battle(game, event)
            yield from self._tell_enemy(game, event)
            yield from self._tell_reward(game, event, in_battle=won is not None)

    def _tell_battle(self, game: Game, event: Event) -> Script:
        shown, hud = self._shown, self._hud
        match event:
            case shared.CardPlayed(index, card, energy):
                self._deck.show_played(index)
                shown.update(energy=energy, message=tr("{card}!", card=tr(CARDS[card].name)))
                hud.thrown.emit(CARDS[card].element if CARDS[card].hits_enemy else "")
            case shared.CardDrawn(card):
                self._deck.hand_rows.extend([views.card_row(game, card)])
                self._audio.play("deal")
                yield DEAL_MS
            case own.CardCast(card):
                yield FLIGHT_MS
                self._land(CARDS[card].element, on_enemy=CARDS[card].hits_enemy)
            case shared.EnemyDamaged(amount, hp):
                self._add_line(tr("{amount} damage.", amount=amount), enemy_hp=hp)
                self._cue("enemyHit", amount, "hit")
            case shared.BlockGained(amount, block):
                self._add_line(tr("+{amount} block.", amount=amount), block=block)
                self._cue("block", amount, "block")
            case shared.Healed(amount, hp):
                gain = tr("+{amount} HP.", amount=amount)
                self._add_line(gain if amount else tr("Your HP is full."), hp=hp)
                self._cue("heal", amount, "heal")
            case shared.EnergyGained(amount, energy):
                self._add_line(tr("+{amount} energy.", amount=amount), energy=energy)
                self._cue("energy", amount, "power")
            case shared.StatusChanged(status, change, stacks):
                if change > 0:
                    self._add_line(wording.inflicted(status, change))
                hud.show_stacks(hud.stacks | {status: stacks})
            case shared.EnemyBlocked(absorbed, shield):
                self._add_line(
                    tr("The shield takes {amount}.", amount=absorbed), enemy_block=shield
                )
                self._cue("shieldHit", absorbed, "block")
            case shared.EnemyHarmed(perk, damage, hp) if perk in PERKS:
                line = tr("{status} deals {damage}.", status=tr(PERKS[perk].name), damage=damage)
                self._add_line(line, enemy_hp=hp)
                self._cue("enemyHit", damage, "hit")
                yield BEAT_MS if perk in BOONS else 0
            case shared.EnemyHarmed(status, damage, hp):
                line = tr(
                    "{status} deals {damage}.", status=tr(STATUSES[status].name), damage=damage
                )
                self._add_line(line, enemy_hp=hp)
                self._land(STATUSES[status].element, on_enemy=True)
                self._cue("enemyHit", damage)
                yield BEAT_MS
            case shared.RunLost():
                self._deck.hand_rows.show([])
                self._cue("playerFalls", sound="defeat")
                yield FALL_MS

    def _tell_enemy(self, game: Game, event: Event) -> Script:
        match event:
            case own.EnemyActs(move):
                self._blows = []
                if move.is_signature:
                    self._cue("signature", sound="doom")
                    yield 2 * BEAT_MS
                self._cue("windUp", sound="whoosh")
                yield WIND_UP_MS
            case shared.BlowTaken():
                self._cue("enemyShoots")
                yield FLIGHT_MS + DEAL_MS if not self._blows else FLIGHT_MS // 2
                self._blows.append(event)
                self._tell_attack(*self._blows)
            case own.EnemyStaggered():
                self._add_line(tr("Staggered!"))
                self._cue("staggered", sound="bell")
            case shared.EnemyBlockGained(shield):
                self._add_line(
                    tr("It raises a shield of {amount}.", amount=shield), enemy_block=shield
                )
                self._cue("shieldRaised", shield, "block")
            case own.EnemyHealed(amount, hp):
                self._add_line(tr("It heals {amount}.", amount=amount), enemy_hp=hp)
                self._cue("enemyHeals", amount, "heal")
            case own.Cursed(energy):
                self._add_line(tr("You lose {amount} energy.", amount=energy))
                self._cue("cursed", energy, "poison")
            case own.PhaseChanged():
                last_phase = enemies.enemy_type(game.run.round).phases[-1]
                move = next(move for move in last_phase if move.is_signature)
                line = tr("Beware of {move}.", move=tr(move.name))
                self._announce("phase", tr("Second phase"), line, "doom")

    def _tell_reward(self, game: Game, event: Event, in_battle: bool) -> Script:
        shown, hud, hero = self._shown, self._hud, game.hero
        match event:
            case own.GoldGained(amount):
                self._add_line(tr("+{amount} gold.", amount=amount))
                hud.update(gold=hud.view.gold + amount)
                self._cue("gold", amount, "gold")
            case own.RoundWon(gold, boss_gold, xp):
                self._deck.hand_rows.show([])
                lines = [tr("Victory! +{gold} gold, +{xp} XP.", gold=gold, xp=xp)]
                lines += [tr("Boss bonus: {gold} gold!", gold=boss_gold)] if boss_gold else []
                shown.update(phase="won", message=" ".join(lines))
                hud.update(gold=hero.gold, wins=hero.wins)
                hud.show_stacks({})
                self._cue("enemyFalls", gold + boss_gold, "" if boss_gold else "victory")
                if boss_gold:
                    title = tr("{boss} falls!", boss=shown.view.enemy_name)
                    self._announce("fall", title, lines[-1], "fanfare")
                    yield FALL_MS
                yield FALL_MS
            case own.LevelGained(level) if level == hero.level:
                news = tr("You have a new skill point to spend.")
                if in_battle:
                    self._announce("level", tr("Level {level}!", level=level), news, "")
                else:
                    self.announced.emit(sentences(tr("Level {level}!", level=level), news))
                self._cue("levelUp", level, "levelup")
            case own.BoonOffered():
                self.spoken.emit(tr("A boon is waiting."))
                self._audio.play("treasure")
            case own.CardUnlocked(card):
                name = f"{CARDS[card].icon} {tr(CARDS[card].name)}"
                self.announced.emit(tr("New card unlocked: {card}!", card=name))
            case own.RoundStarted():
                self._deck.hand_rows.show([])
                shown.show(views.run_view(game, shown.view.message))
                views.show_hud(hud, game)
                self._cue("enemyArrives")
                if hud.view.boss:
                    advice = tr(enemies.enemy_type(game.run.round).advice)
                    self._announce("boss", shown.view.enemy_name, advice, "doom")

    def _announce(self, kind: str, title: str, line: str, sound: str) -> None:
        self._hud.announced.emit(kind, title, line)
        self.spoken.emit(sentences(title, line))
        if sound:
            self._audio.play(sound)

    def _land(self, element: str, on_enemy: bool) -> None:
        self._hud.landed.emit(element, on_enemy)
        if element in ELEMENT_SOUNDS:
            self._audio.play(ELEMENT_SOUNDS[element], RIGHT if on_enemy else LEFT)
