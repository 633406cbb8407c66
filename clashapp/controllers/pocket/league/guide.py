"""The League explained: its rules for the launcher, and its terms for the tips."""

from clashapp.controllers.frontend import Rule
from clashapp.controllers.pocket import guide as pocket
from clashapp.controllers.pocket.league import wording
from clashapp.rules.pocket.league.catalogue import CATALOGUES
from clashapp.rules.pocket.league.creature import RECHARGE_ROUNDS
from clashapp.rules.pocket.league.damage import PERCENTS, STRONG, WEAK
from clashapp.rules.pocket.league.habits import FAITHFUL_PERCENT
from clashapp.rules.pocket.league.party import HEALS
from clashapp.rules.pocket.league.round import OVERTIME_ROUND
from clashapp.rules.pocket.league.rows import PERCENT_A_LEVEL
from clashapp.text import sentences, tr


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
        **{key: wording.about_kind(kind) for key, kind in CATALOGUES.newest.kinds.items()},
        **{
            key: sentences(wording.filled(ailment), cure)
            for key, ailment in CATALOGUES.newest.ailments.items()
        },
        "wheel": _wheel(),
        "burst": tr(
            "A Burst hits hard and never misses, but must then recharge for {n} rounds.",
            "",
            RECHARGE_ROUNDS,
        ),
        "guard": tr(
            "Guard halves this round’s damage and blocks ailments. Against a Burst or a signature "
            "move, it also counters with a Strike’s damage."
        ),
        "heal": tr(
            "Heal goes before any attack, and cures ailments. A squad has {n} Heals per battle.",
            "",
            HEALS,
        ),
        "signature": tr("Each creature can use its signature move once in a battle."),
        "switch": sentences(classic["switch"], tr("The newcomer takes this round’s hit.")),
        "hp": tr("A creature faints when its HP runs out, and its trainer sends out another."),
        "level": tr(
            "Each level adds {percent}% of a creature’s base HP, damage and healing.",
            percent=PERCENT_A_LEVEL,
        ),
        "habit": tr(
            "Trainers follow their habit at least {percent}% of the time. They cannot see your "
            "move.",
            percent=FAITHFUL_PERCENT,
        ),
        "overtime": tr(
            "From round {round}, both creatures tire and lose more HP with each round.",
            round=OVERTIME_ROUND,
        ),
        "wounds": sentences(
            tr(
                "A win gives each of your creatures {n} levels.",
                "",
                CATALOGUES.newest.levels_for_a_win,
            ),
            tr(
                "{percent}% of the damage they took carries over.",
                percent=CATALOGUES.newest.tiers[0].wounds_kept,
            ),
        ),
        "order": tr(
            "Switches come first, then Guard, Heal and attacks. "
            "The faster creature attacks first, unless a move says otherwise."
        ),
        "threat": tr("What the rival’s attacks would deal, if you neither guard nor switch."),
        "versus": tr(
            "Your squad against the trainer’s: all its HP, its average Strike, "
            "and how many pairs of creatures favor each side by type."
        ),
        "coins": tr("Badges earn coins to spend at traders and healers."),
        "learned": tr(
            "A creature can know two more moves, and hold one item. "
            "A guard halves a learned move, but does not counter it."
        ),
        "evolve": tr(
            "At a certain level, each species evolves into a stronger form with a new trait."
        ),
        "train": tr(
            "Training stops {n} levels above your lowest creature, but always gives at least one "
            "level.",
            "",
            CATALOGUES.newest.level_lead,
        ),
        "recruit": tr(
            "A recruit takes over the item of the one that leaves. "
            "You can start later runs with it."
        ),
        "tier": tr("Each win opens the next tier, which adds a rule and scores more."),
    }


def rules() -> list[Rule]:
    terms = glossary()

    def about(*keys: str) -> str:
        return sentences(*(terms[key] for key in keys))

    aim = tr("Beat eight trainers and the Champion to enter the hall of fame. One loss ends a run.")
    road = tr("Then you pick a path, which leads past a stop and a camp to the next trainer.")
    return [
        Rule("🏆", tr("The aim"), aim),
        Rule("🔄", tr("Types"), about("wheel", "switch")),
        Rule("⚔️", tr("Actions"), about("burst", "guard", "heal", "signature", "overtime")),
        Rule("👁️", tr("Habits"), sentences(tr("Both sides choose at once."), terms["habit"])),
        Rule("⛺", tr("Between battles"), sentences(terms["wounds"], road, terms["level"])),
        Rule("🌱", tr("Your squad"), about("learned", "evolve", "recruit", "tier")),
    ]
