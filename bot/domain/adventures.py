"""An adventure: parts that hold a judge's notes, sheets, and steps to run."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import ClassVar

from bot.domain.stored import Stored

FILE_BYTES = 512 * 1024
FILE_LINES = 20_000
MOST_ADVENTURES = 50
"""For one user in one server."""
MOST_PARTS = 200
MOST_STEPS = 2000
MOST_SHEETS = 500
BLOCKS_PER_PART = 200
COMMANDS_PER_STEP = 20
"""A step is one transaction, for which every other server's writes wait."""
TITLE_LENGTH = 100
TEXT_LENGTH = 4000
"""Of a step, or of one paragraph of notes. It is what a form can hold."""


class BlockKind(StrEnum):
    NOTES = "notes"
    QUOTE = "quote"
    COMMANDS = "commands"
    SHEETS = "sheets"


@dataclass(frozen=True)
class Block:
    """A paragraph of notes, a step, or some sheets. Its text lacks a quote's marks and fences."""

    kind: BlockKind
    text: str
    key: int = 0
    """It is unique among an adventure's parts and blocks, and lasts through edits."""
    npcs: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()
    """With `npcs`, the names on its sheets."""

    @property
    def is_step(self) -> bool:
        return self.kind in (BlockKind.QUOTE, BlockKind.COMMANDS)


@dataclass(frozen=True)
class Heading:
    """What is known of a part without loading it."""

    key: int
    title: str
    steps: tuple[int, ...] = ()
    npcs: tuple[str, ...] = ()
    heroes: tuple[str, ...] = ()
    size: int = 0
    """The bytes of its text."""


@dataclass(frozen=True)
class Part(Stored):
    """The first part is what stands under the first heading, so its title is the adventure's."""

    kind: ClassVar[str] = "adventure part"

    title: str
    blocks: tuple[Block, ...] = ()
    level: int = 2
    key: int = 0

    @property
    def steps(self) -> list[Block]:
        return [block for block in self.blocks if block.is_step]

    @cached_property
    def heading(self) -> Heading:
        return Heading(
            self.key,
            self.title,
            tuple(step.key for step in self.steps),
            tuple(name for block in self.blocks for name in block.npcs),
            tuple(name for block in self.blocks for name in block.heroes),
            sum(len(block.text.encode()) for block in self.blocks),
        )

    def block(self, key: int) -> Block | None:
        return next((block for block in self.blocks if block.key == key), None)


@dataclass(frozen=True)
class Outline(Stored):
    kind: ClassVar[str] = "adventure outline"

    headings: tuple[Heading, ...] = ()
    last_key: int = 0

    @property
    def name(self) -> str:
        return self.headings[0].title

    def heading(self, key: int) -> Heading | None:
        return next((heading for heading in self.headings if heading.key == key), None)


@dataclass(frozen=True)
class Adventure:
    id: int
    owner_id: int
    outline: Outline

    @property
    def name(self) -> str:
        return self.outline.name


@dataclass(frozen=True)
class Listed:
    """An adventure in a list, as one table knows it."""

    id: int
    owner_id: int
    name: str
    term: int | None
    """The term in which its owner last ran it at the table, whose judges may then read it."""
    at: int | None
    """When it was last opened or run at the table."""


@dataclass(frozen=True)
class Run:
    """A step that was run. Its lines in the log come after one id, and end with another."""

    step: int
    after_line: int
    last_line: int
    record_ids: tuple[int, ...] = ()
    """The records that it made."""


@dataclass(frozen=True)
class Place(Stored):
    """How far one table has come in an adventure. Parts and steps are known by their keys."""

    kind: ClassVar[str] = "adventure place"

    part: int = 0
    done: tuple[int, ...] = ()
    """The steps that were run or skipped, the latest last."""
    skipped: tuple[int, ...] = ()
    turn: int = 0
    """It rises whenever a step is run, skipped or undone, so that a double tap is known."""
    last_run: Run | None = None

    def next_step(self, heading: Heading) -> int | None:
        """The first step still to run after the one that was run last in this part."""
        steps = heading.steps
        run = [key for key in self.done if key not in self.skipped]
        latest = next((key for key in reversed(run) if key in steps), None)
        after = steps[steps.index(latest) + 1 :] if latest else steps
        return next((key for key in after if key not in self.done), None)

    def without(self, step: int) -> "Place":
        """The next turn, in which this step is still to run."""
        done, skipped = (tuple(k for k in keys if k != step) for keys in (self.done, self.skipped))
        last_run = None if self.last_run and self.last_run.step == step else self.last_run
        return Place(self.part, done, skipped, self.turn + 1, last_run)
