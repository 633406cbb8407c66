"""A fork's paths and a stop's offers, worded and shaped for the screen."""

from dataclasses import dataclass
from typing import NamedTuple

from clashapp.controllers.pocket.league import views, wording
from clashapp.controllers.pocket.league.wording import picture_of
from clashapp.rules.phrases import phrase
from clashapp.rules.pocket.league import route
from clashapp.rules.pocket.league.contents import LeagueCatalogue
from clashapp.rules.pocket.league.creature import LeagueCreature
from clashapp.rules.pocket.league.gifts import Target, is_personal, recruit_of
from clashapp.rules.pocket.league.habits import HABITS
from clashapp.rules.pocket.league.offers import Gift, Offer, Reward, Stop
from clashapp.rules.pocket.league.run import LeagueRun
from clashapp.text import Text, reworded, sentences, tr

# Each stop's name, and what it promises.
STOPS = {
    Stop.FORK: (phrase("A fork in the road"), phrase("Choose your path and your next rival.")),
    Stop.CAMP: (phrase("Camp"), phrase("Take one of these.")),
    Stop.WILD: (phrase("Wild creature"), phrase("It would like to join your squad.")),
    Stop.HEALER: (phrase("Healer"), phrase("She restores all HP, and has a gift for the road.")),
    Stop.TRADER: (phrase("Trader"), phrase("He sells moves, items and more for coins.")),
    Stop.EVENT: (phrase("Something unknown"), phrase("Anything could happen here.")),
}


class Words(NamedTuple):
    name: str
    # A few words, and whole sentences.
    brief: str
    text: str
    picture: str


@dataclass(frozen=True, slots=True)
class OfferRow:
    name: str
    brief: str
    text: str
    picture: str
    # A recruit's portrait stands in place of the picture.
    species: str
    kind: str
    price: int
    is_personal: bool
    # Why it cannot be taken, if it cannot.
    refusal: str


@dataclass(frozen=True, slots=True)
class TargetRow:
    slot: int
    place: int
    species: str
    name: str
    change: str
    detail: str


@dataclass(frozen=True, slots=True)
class PathRow:
    stop: str
    stop_text: str
    picture: str
    # A wild creature's.
    species: str
    leader_id: str
    leader: str
    habit: str
    squad: list[str]
    names: list[str]
    level: int
    strong: int
    weak: int


def _in_a_line(parts: list[str]) -> str:
    return Text.of(" · ".join(filter(None, parts)), lambda: _in_a_line(reworded(parts)))


def _words(catalogue: LeagueCatalogue, gift: Gift) -> Words:
    n, art = abs(gift.amount), picture_of("gifts", gift.kind)
    match gift.kind, gift.amount >= 0:
        case Reward.MOVE, _:
            move = catalogue.techniques[gift.id]
            brief = tr("{type} move", type=tr(move.type.name)) if move.type else tr("Move", "noun")
            return Words(tr(move.name), brief, wording.in_full(move), picture_of("moves", move.id))
        case Reward.ITEM, _:
            item = catalogue.items[gift.id]
            return Words(
                tr(item.name), tr("Item"), wording.in_full(item), picture_of("items", item.id)
            )
        case Reward.RECRUIT, _:
            species = recruit_of(catalogue, gift).species
            brief = tr("{type} · Lv {level}", type=tr(species.type.name), level=n)
            text = tr(
                "Swap in this level {level} {type} creature.",
                type=tr(species.type.name),
                level=n,
            )
            return Words(species.name, brief, text, art)
        case Reward.EVOLVE, _:
            return Words(
                tr("Evolve", "verb"), tr("a new form"), tr("One creature evolves now."), art
            )
        case Reward.TRAIN, True:
            text = tr("One creature gains up to {n} levels.", "", n)
            text = tr("The creature also gains a level.") if n == 1 else text
            return Words(tr("Train", "verb"), tr("+{n} levels", "", n), text, art)
        case Reward.TRAIN, False:
            return Words(
                "", tr("−{n} levels", "", n), tr("One creature loses {n} levels.", "", n), art
            )
        case Reward.DRILL, _:
            text = tr("Each of your creatures gains {n} levels.", "", n)
            return Words(tr("Drill", "verb"), tr("+{n} levels for all", "", n), text, art)
        case Reward.VIGOUR, _:
            text = tr("One creature has {amount}% more HP for the run.", amount=n)
            return Words(tr("Vigor"), tr("+{amount}% max HP", amount=n), text, art)
        case Reward.MIGHT, _:
            text = tr("One creature deals {amount}% more damage for the run.", amount=n)
            return Words(tr("Might"), tr("+{amount}% damage", amount=n), text, art)
        case Reward.HURT, _:
            text = tr("The creature loses {amount}% HP.", amount=n)
            return Words("", tr("−{amount}% HP", amount=n), text, art)
        case Reward.REST, True if n == 100:
            text = tr("All your creatures return to full HP.")
            return Words(tr("Rest", "verb"), tr("full HP for all"), text, art)
        case Reward.REST, True:
            text = tr("All your creatures regain {amount}% HP.", amount=n)
            return Words(tr("Rest", "verb"), tr("+{amount}% HP for all", amount=n), text, art)
        case Reward.REST, False:
            text = tr("All your creatures lose {amount}% HP.", amount=n)
            return Words("", tr("−{amount}% HP for all", amount=n), text, art)
        case Reward.REMEDY, _:
            text = tr("Your squad has one more Heal in every battle.")
            return Words(tr("Remedy"), tr("one more Heal"), text, art)
        case _, True:
            return Words(
                tr("Coins"), tr("+{n} coins", "", n), tr("You gain {n} coins.", "", n), art
            )
    return Words("", tr("−{n} coins", "", n), tr("It costs {n} coins.", "", n), art)


def told(catalogue: LeagueCatalogue, gifts: list[Gift]) -> str:
    """In a few words, which name each move, item or recruit."""
    words = [(_words(catalogue, gift), gift.id) for gift in gifts]
    return _in_a_line([each.name if is_named else each.brief for each, is_named in words])


def _explained(catalogue: LeagueCatalogue, gifts: list[Gift], titled: Gift | None) -> str:
    def text(gift: Gift) -> str:
        words = _words(catalogue, gift)
        is_named = gift.id and gift is not titled
        return (
            tr("{name}: {effect}", name=words.name, effect=words.text) if is_named else words.text
        )

    return sentences(*map(text, gifts))


def offer_row(run: LeagueRun, index: int) -> OfferRow:
    catalogue, offer, dilemma = run.catalogue, run.offers[index], run.dilemma
    # A price stands apart, unless it is only a risk.
    price = 0 if offer.otherwise else offer.price
    gifts = [gift for gift in offer.gifts if not price or gift.kind is not Reward.COINS]
    main = gifts[-1 if run.stop is Stop.HEALER else 0] if gifts else offer.gifts[0]
    words = _words(catalogue, main)
    is_plain = not dilemma and run.stop is not Stop.HEALER
    brief = words.brief if is_plain else told(catalogue, gifts)
    text = _explained(catalogue, gifts, None if dilemma else main)
    if offer.otherwise:
        odds, otherwise = offer.chance, told(catalogue, offer.otherwise)
        brief = tr("{chance}%: {good}. Or else: {bad}", chance=odds, good=brief, bad=otherwise)
        text = sentences(
            tr("{chance}% chance:", chance=odds),
            *(text, tr("Otherwise:"), _explained(catalogue, offer.otherwise, None)),
        )
    refusal = (
        tr("Not enough coins.")
        if offer.price > run.coins
        else tr("Nobody in your squad can use it.")
    )
    return OfferRow(
        *(tr(dilemma.labels[index]) if dilemma else words.name, brief, text, words.picture),
        recruit_of(catalogue, main).id if main.kind is Reward.RECRUIT else "",
        *(main.kind, price, is_personal(offer), "" if run.holdings.targets(offer) else refusal),
    )


def target_row(run: LeagueRun, offer: Offer, target: Target) -> TargetRow:
    """What the offer would make of one creature, with good luck."""
    old, new = run.team[target.slot], run.holdings.given(offer.gifts, target).team[target.slot]
    name = _in_a_line(
        [
            old.species.name,
            tr("{type} · Lv {level}", type=tr(old.species.type.name), level=old.level),
        ]
    )
    if old.kind.family != new.kind.family or offer.gifts[0].kind is Reward.RECRUIT:
        change = _in_a_line(
            [tr("Makes room for {creature}", creature=new.species.name), _figures(old, new)]
        )
        return TargetRow(*target, old.id, name, change, wording.about_creature(old))
    kept = [row for _, row in wording.learned_and_held(new)]
    lost = [row for _, row in wording.learned_and_held(old) if row not in kept]
    changes = [tr("Gives up {name}", name=tr(row.name)) for row in lost]
    details = [*map(wording.named, lost)]
    if old.id != new.id:
        changes.append(tr("Evolves into {creature}", creature=new.species.name))
        details.append(wording.new_trait(old.kind, new.kind))
    elif not lost and len(kept) > len(wording.learned_and_held(old)):
        changes.append(tr("Has room for it"))
    change = _in_a_line([*changes, _figures(old, new)])
    return TargetRow(*target, old.id, name, change, sentences(*details))


def _figures(old: LeagueCreature, new: LeagueCreature) -> str:
    pairs = (
        (tr("Level"), old.level, new.level),
        (tr("HP"), old.hp, new.hp),
        (tr("Strike", "a battle move"), old.species.attack, new.species.attack),
    )
    changed = [(name, was, now) for name, was, now in pairs if was != now]
    return _in_a_line([tr("{name} {was} → {now}", name=n, was=a, now=b) for n, a, b in changed])


def path_row(run: LeagueRun, path: route.Path) -> PathRow:
    rivals, (name, text), species = run.party_of(path.leader).team, map(tr, STOPS[path.stop]), ""
    if path.stop is Stop.WILD:
        wild = route.wild_creature(run.catalogue, run.seed, run.stage)
        name, species = wording.wild_name(wild), wild.id
        text = tr("{type} · Lv {level}", type=tr(wild.species.type.name), level=wild.level)
    return PathRow(
        *(name, text, picture_of("stops", path.stop), species),
        *(path.leader.id, path.leader.name, tr(HABITS[path.leader.habit].text)),
        *([each.id for each in rivals], [each.species.name for each in rivals], rivals[0].level),
        *views.match_ups(run.team, rivals),
    )


def stop_of(run: LeagueRun) -> tuple[str, str, str]:
    """Its name, its text and its picture."""
    if dilemma := run.dilemma:
        return tr(dilemma.name), tr(dilemma.text), picture_of("scenes", dilemma.id)
    name, text = STOPS[run.stop]
    has_scene = run.stop in (Stop.CAMP, Stop.HEALER, Stop.TRADER)
    return tr(name), tr(text), picture_of("scenes", run.stop) if has_scene else ""
