"""What the log holds of sheets."""

from dataclasses import dataclass
from typing import ClassVar

from bot.domain.audience import Viewer
from bot.domain.events import Deed, Done, Event, Line
from bot.domain.highlights import Details, Highlight, Mark

ADDS = Deed("sheet.adds", "adds the character {who}")
ADDS_NPC = Deed("sheet.adds_npc", "adds the NPC {who}")
CHANGES = Deed("sheet.changes", "changes {who}")
TAKES_AWARD = Deed("sheet.takes_award", "takes Award #{award} for {who}")
BECOMES_NPC = Deed("sheet.becomes_npc", "turns {who} into an NPC")
GIVES = Deed("sheet.gives", "gives [{owner}'s ]{who} to {receiver}")
RENUMBERS = Deed(
    "sheet.renumbers",
    "now keeps the NPC {old} as {new}, since a gift brought a second of that name",
)
OFFERS = Deed("award.offers", "offers {what} to {who}")
HANDS_OVER = Deed("judge.hands_over", "makes {who} a judge of this table[, in place of {former}]")


@dataclass(frozen=True, slots=True)
class Difference:
    """One entry of a sheet, before and after a change. None stands for no such entry."""

    label: str
    before: str | None = None
    after: str | None = None

    @property
    def phrase(self) -> str:
        """As in "Ranged 3 → 4". With neither value, the label says it all."""
        if self.before is None:
            return self.label if self.after is None else f"adds {self.label} {self.after}"
        if self.after is None:
            return f"removes {self.label} {self.before}"
        return f"{self.label} {self.before} → {self.after}"


@dataclass(frozen=True, slots=True)
class RankChange:
    name: str
    before: int
    after: int


@dataclass(frozen=True)
class SheetSaved(Event):
    kind: ClassVar[str] = "sheet saved"

    done: Done
    differences: tuple[Difference, ...]
    ranks: tuple[RankChange, ...] = ()
    continued: bool = False
    """Its first differences are in the line before."""

    def tell(self, viewer: Viewer) -> Line:
        [actor] = self.done.actors()
        lead = self.done.tell(viewer).text + " (continued)" * self.continued
        phrases = ", ".join(difference.phrase for difference in self.differences)
        ranks = (
            Highlight(Mark.RANK, actor.label, r.name, r.after, before=r.before) for r in self.ranks
        )
        return Line(f"{lead}: {phrases}", details=Details(highlights=tuple(ranks)))
