"""The ten twists. Each higher ladder adds the next, and the Tower's enemies have them too."""

from clashapp.rules.catalogue import table
from clashapp.rules.deckplay.events import Event
from clashapp.rules.deckplay.moments import EnemyFalls, EnemyHasActed, EnemyPlans, EnemySurvivesHit
from clashapp.rules.ladder.events import TwistActed
from clashapp.rules.ladder.fight import HandIsDealt, LadderFight, Twist
from clashapp.rules.ladder.rows import HEX
from clashapp.rules.phrases import phrase

CHARGE_CYCLE = 3


def _is_even_turn(fight: LadderFight) -> bool:
    return fight.enemy_turns % 2 == 0


def _is_first_turn(fight: LadderFight) -> bool:
    return fight.enemy_turns == 0


def _is_past_first_turn(fight: LadderFight) -> bool:
    return fight.enemy_turns > 0


def is_charged(fight: LadderFight) -> bool:
    return fight.enemy_turns % CHARGE_CYCLE == CHARGE_CYCLE - 1


def _is_at_half_hp(fight: LadderFight) -> bool:
    return fight.enemy.hp * 2 <= fight.enemy_max_hp


def _guard(fight: LadderFight, amount: int, _acted: EnemyHasActed) -> list[Event]:
    if not _is_even_turn(fight):
        return []
    fight.enemy_block += amount
    return [TwistActed("guard", amount)]


def _charge(fight: LadderFight, amount: int, plan: EnemyPlans) -> None:
    plan.attack = (plan.attack, 0, 2 * plan.attack + amount)[fight.enemy_turns % CHARGE_CYCLE]


def _curse(fight: LadderFight, amount: int, _acted: EnemyHasActed) -> list[Event]:
    if not _is_first_turn(fight):
        return []
    fight.discard_pile += [HEX] * amount
    return [TwistActed("curse", amount)]


def _thorns(fight: LadderFight, amount: int, _hit: EnemySurvivesHit) -> list[Event]:
    fight.take_damage(amount, stoppable=amount)
    return [TwistActed("thorns", amount)]


def _leech(fight: LadderFight, amount: int, acted: EnemyHasActed) -> list[Event]:
    healed = min(acted.damage, amount, fight.enemy_max_hp - fight.enemy.hp)
    fight.enemy.hp += healed
    return [TwistActed("leech", healed)] if healed else []


def _rage(fight: LadderFight, amount: int, plan: EnemyPlans) -> None:
    plan.attack += amount * _is_at_half_hp(fight)


def _ambush(fight: LadderFight, amount: int, deal: HandIsDealt) -> None:
    deal.cards -= amount * _is_first_turn(fight)


def _pierce(_fight: LadderFight, amount: int, plan: EnemyPlans) -> None:
    plan.piercing += amount


def _siphon(fight: LadderFight, amount: int, acted: EnemyHasActed) -> list[Event]:
    if not acted.damage:
        return []
    fight.stored_energy -= amount  # It is below 0 only until the player's turn begins.
    return [TwistActed("siphon", amount)]


def _regrow(fight: LadderFight, amount: int, _fall: EnemyFalls) -> list[Event]:
    if fight.enemy_risen:
        return []
    fight.enemy.hp, fight.enemy_risen = amount, True
    return [TwistActed("regrowth", amount)]


# fmt: off
TWISTS = table(
    Twist("guard", phrase("Bulwark"), "🛡️", phrase("Gains {amount} block on every other turn."),
          {EnemyHasActed: _guard}, 11, ("goblin", "imp", "warden", "hydra"),
          phrase("It gains {amount} block."), "block", is_imminent=_is_even_turn),
    Twist("charge", phrase("Charge"), "⚡",
          phrase("Rests on one turn in three, then attacks for double plus {amount}."),
          {EnemyPlans: _charge}, 2, ("duelist", "warden"), is_imminent=is_charged),
    Twist("curse", phrase("Curse"), "🕯️",
          phrase("Its first attack puts {amount} Hex in your deck for the battle."),
          {EnemyHasActed: _curse}, 1, ("goblin", "hydra"),
          phrase("It slips {amount} Hex into your deck."), "doom",
          is_imminent=_is_first_turn, is_spent=_is_past_first_turn),
    Twist("thorns", phrase("Thorns"), "🌵",
          phrase("Hitting it deals {amount} damage to you, unless it dies. You can block that."),
          {EnemySurvivesHit: _thorns}, 1, ("imp", "duelist"),
          phrase("Its thorns deal {amount}."), "hurt"),
    Twist("leech", phrase("Leech"), "🧛",
          phrase("Heals for the damage it deals you, up to {amount}."),
          {EnemyHasActed: _leech}, 4, ("warden", "hydra"), phrase("It heals {amount}."), "poison"),
    Twist("rage", phrase("Rage"), "💢",
          phrase("At half its HP or less, it attacks for {amount} more."),
          {EnemyPlans: _rage}, 2, ("goblin", "imp"), is_imminent=_is_at_half_hp),
    Twist("ambush", phrase("Ambush"), "🦇",
          phrase("You draw {amount} card fewer on the first turn."),
          {HandIsDealt: _ambush}, 1, ("goblin", "duelist", "hydra"), is_spent=_is_past_first_turn),
    Twist("pierce", phrase("Pierce"), "🎯",
          phrase("{amount} damage of each attack passes through your block."),
          {EnemyPlans: _pierce}, 1, ("duelist", "warden")),
    Twist("siphon", phrase("Siphon"), "🔮",
          phrase("An attack that hurts you takes {amount} energy from your next turn."),
          {EnemyHasActed: _siphon}, 1, ("imp", "warden"),
          phrase("It drains {amount} energy."), "frost"),
    Twist("regrowth", phrase("Regrowth"), "🐍",
          phrase("The first time it dies, it revives with {amount} HP."),
          {EnemyFalls: _regrow}, 40, ("hydra",), phrase("It rises again with {amount} HP!"), "doom",
          is_spent=lambda fight: fight.enemy_risen),
)
# fmt: on
