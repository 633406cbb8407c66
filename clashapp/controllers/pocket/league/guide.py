"""The League explained: its rules for the launcher, and its terms for the tips."""

from dataclasses import asdict

from clashapp.controllers.frontend import Rule
from clashapp.controllers.pocket import guide as pocket
from clashapp.rules.pocket.league.battle import OVERTIME_ROUND
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.damage import PERCENTS, STRONG, WEAK
from clashapp.rules.pocket.league.habits import FAITHFUL_PERCENT
from clashapp.rules.pocket.league.party import HEALS, RECHARGE_ROUNDS
from clashapp.rules.pocket.league.rows import (
    PERCENT_A_LEVEL,
    Ailment,
    Kind,
    Signature,
    Trait,
)
from clashapp.rules.pocket.league.run import (
    LEVELS_FOR_A_WIN,
    LEVELS_FOR_TRAINING,
    WOUNDS_KEPT_PERCENT,
)
from clashapp.text import sentences, tr


def described(row: Ailment | Signature | Trait) -> str:
    return tr(row.text, **{key: value for key, value in asdict(row).items() if type(value) is int})


def _named(row: Signature | Trait) -> str:
    return tr("{name}: {effect}", name=tr(row.name), effect=described(row))


def _explain(kind: Kind) -> str:
    ailment = kind.signature.inflicts
    return sentences(
        _named(kind.trait), _named(kind.signature), described(ailment) if ailment else ""
    )


def _wheel() -> str:
    wheel, prey_of = CATALOGUES.newest.wheel, CATALOGUES.newest.prey_of
    return sentences(
        *(tr("{type} beats {prey}.", type=tr(k.name), prey=tr(prey_of[k.id].name)) for k in wheel),
        tr(
            "A strong attack deals {strong}%, and a weak one {weak}%.",
            strong=PERCENTS[STRONG],
            weak=PERCENTS[WEAK],
        ),
    )


def glossary() -> dict[str, str]:
    classic = pocket.glossary()
    cure = tr("Healing or switching ends it.")
    return {
        **{term: classic[term] for term in ("strike", "ready", "speed")},
        **{key: _explain(kind) for key, kind in CATALOGUES.newest.kinds.items()},
        **{
            key: sentences(described(ailment), cure)
            for key, ailment in CATALOGUES.newest.ailments.items()
        },
        "wheel": _wheel(),
        "burst": tr(
            "A Burst hits hard and never misses, but must then recharge for {n} rounds.",
            "",
            RECHARGE_ROUNDS,
        ),
        "guard": tr(
            "A guard halves this round’s hit, and keeps off a burn or drowsiness. "
            "It answers a Burst or a signature move with a counter, as strong as a Strike."
        ),
        "heal": tr(
            "A Heal comes before any attack, and cures. A squad has {n} Heals in each battle.",
            "",
            HEALS,
        ),
        "signature": tr("Each creature can use its signature move once in a battle."),
        "switch": sentences(classic["switch"], tr("The newcomer takes this round’s hit.")),
        "hp": tr("A creature faints when its HP runs out, and its trainer sends out another."),
        "level": tr(
            "Each level adds {percent}% of a creature’s first HP, damage and healing.",
            percent=PERCENT_A_LEVEL,
        ),
        "habit": tr(
            "A trainer keeps to the habit {percent}% of the time or more, "
            "and never sees your move or the dice.",
            percent=FAITHFUL_PERCENT,
        ),
        "overtime": tr(
            "From round {round}, both creatures tire and lose more HP with each round.",
            round=OVERTIME_ROUND,
        ),
        "wounds": sentences(
            tr("A win gives each of your creatures {n} levels.", "", LEVELS_FOR_A_WIN),
            tr("They keep {percent}% of their wounds.", percent=WOUNDS_KEPT_PERCENT),
        ),
        "recruit": tr("A creature that you have just beaten takes a place in your squad, unhurt."),
        "train": tr("One of your creatures gains {n} levels.", "", LEVELS_FOR_TRAINING),
        "rest": tr("All your creatures return to full HP."),
    }


def rules() -> list[Rule]:
    terms = glossary()

    def about(*keys: str) -> str:
        return sentences(*(terms[key] for key in keys))

    aim = tr("Beat eight trainers and the Champion to enter the hall of fame. One loss ends a run.")
    choice = tr("Then you choose one of three: recruit, train or rest.")
    return [
        Rule("🏆", tr("The aim"), aim),
        Rule("🔄", tr("Types"), about("wheel", "switch")),
        Rule("⚔️", tr("Actions"), about("burst", "guard", "heal", "signature", "overtime")),
        Rule("👁️", tr("Habits"), sentences(tr("Both sides choose at once."), terms["habit"])),
        Rule("⛺", tr("Between battles"), sentences(terms["wounds"], choice, terms["level"])),
    ]
