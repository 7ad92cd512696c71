"""What a benchmark yields."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    """A line of the report. One with no target is there to explain the others."""

    measure: str
    ours: str
    beside: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "pass", False: "**miss**", None: ""}[self.met]
        cells = (self.measure, self.ours, self.beside, self.target, verdict)
        return f"| {' | '.join(cells)} |"
