"""What the log holds of a scene."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from bot.cogs.scenes.model import CounterChange
from bot.domain.audience import Viewer
from bot.domain.events import Deed, Done, Event, Line, marking, names_of
from bot.domain.highlights import Details, Highlight, Mark
from bot.domain.wording import listed, summary

_NAMES_IN_A_STEP = 4


def _opening(done: Done) -> Iterable[Highlight]:
    return (Highlight(Mark.SCENE_START, what=done.word("title")), *marking(Mark.CAME)(done))


def _ending(done: Done) -> Iterable[Highlight]:
    return [Highlight(Mark.SCENE_END, what=done.word("title"), number=int(done.word("round")))]


OPENS = Deed(Mark.SCENE_START, "opens the scene[ “{title}”][, with {who}]", highlights=_opening)
ENDS = Deed(
    Mark.SCENE_END, "ends the scene[ “{title}”] in round {round}", "the ending", highlights=_ending
)
BRINGS = Deed(
    "scene.brings",
    "brings {who} into the scene, with the {side}",
    "adding {who}",
    highlights=marking(Mark.CAME),
)
REMOVES = Deed("scene.removes", "removes {who} from the scene", "removing {who}")
MARKS_OUT = Deed("scene.out", "marks {who} out", "marking {who} out", highlights=marking(Mark.OUT))
MARKS_IN = Deed(
    "scene.in", "marks {who} back in", "marking {who} back in", highlights=marking(Mark.BACK)
)
SETS_MANUAL = Deed("scene.manual", "sets manual reactions for {who}", "manual reactions for {who}")
SETS_AUTOMATIC = Deed(
    "scene.automatic", "sets automatic reactions for {who}", "automatic reactions for {who}"
)
CHANGES_SIDE = Deed("scene.side", "moves {who} to the {side}", "moving {who} to the {side}")

BEGINS_ROUND = Deed(
    "scene.round", "begins round {round}[. Run out: {conditions}]", "the start of round {round}"
)
SETS_ORDER = Deed("scene.order", "sets the order of turns: {who}", "setting the order of turns")
DROPS_ORDER = Deed("scene.no_order", "drops the order of turns", "dropping the order of turns")
TICKS = Deed("scene.acted", "marks {who} as having acted", "marking {who} as having acted")
UNTICKS = Deed("scene.waiting", "marks {who} as yet to act", "marking {who} as yet to act")
PASSES = Deed("scene.passes", "ends {who}'s turn with no roll", "the end of {who}'s turn")

_LASTS = "[ (through round {until})][ (for {turns} turn)]"
_TERMS = "{condition}[ ▲{green}][ ▼{red}][ {modifier}][ on {skills}]" + _LASTS
PUTS = Deed(
    "scene.condition",
    f"puts {_TERMS} on {{who}}",
    "putting {condition} on {who}",
    veiled=(f"puts {{condition}}{_LASTS} on {{who}}", "putting {condition} on {who}"),
)
PUTS_ON_ALL = Deed(
    "scene.condition_all", f"puts {_TERMS} on everyone", "putting {condition} on everyone"
)
CLEARS = Deed("scene.clears", "clears {condition} from {who}", "clearing {condition} from {who}")
CLEARS_ALL = Deed(
    "scene.clears_all", "clears {condition} from everyone", "clearing {condition} from everyone"
)


@dataclass(frozen=True)
class CountersChanged(Event):
    kind: ClassVar[str] = "counters changed"

    changes: tuple[CounterChange, ...]
    cause: str = ""
    """The record whose effect it was, as in "Roll #3"."""
    effect: bool = False
    taken_back: bool = False

    def tell(self, viewer: Viewer) -> Line:
        """As in "changes Wounds: Ayla 2 → 5"."""
        names = list(dict.fromkeys(change.name for change in self.changes))
        seen = [change for change in self.changes if viewer.unveils(change.actor)]
        each = [
            described(c) + f" ({c.name})" * (len(names) > 1) if c in seen else c.actor.label
            for c in self.changes
        ]
        deed = "takes back a change to" if self.taken_back else "changes"
        cause = f" for {self.cause}" if self.cause else ""
        highlights = tuple(
            Highlight(Mark.COUNTER, c.actor.label, c.name, c.after.value if c.after else None)
            for c in seen
        )
        text = f"{deed} {listed(names)}{cause}: {summary(each, len(each))}"
        return Line(text, details=Details(highlights=highlights))

    @property
    def step_name(self) -> str:
        actors = list(dict.fromkeys(change.actor for change in self.changes))
        whom, name = names_of(actors, _NAMES_IN_A_STEP), self.changes[-1].name
        if not self.effect:
            return f"the change to {name} for {whom}"
        return f"the change to {whom}'s {name}" if len(actors) == 1 else f"the effect on {whom}"


def described(change: CounterChange) -> str:
    if change.after is None:
        return f"{change.actor.label} no longer has it"
    was = f"{change.before.reading} → " if change.before else "starts at "
    return f"{change.actor.label} {was}{change.after.reading}"


SWAPS = Deed("scene.swaps", "swaps {old} for {who}")
CHANGES_OFF_STAGE = Deed("scene.off_stage", "changes who waits off stage", "a private change")
