"""Reading an adventure, and finding every mistake that its text alone can show."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from bot.domain import adventures as limits
from bot.domain.adventures import Block, BlockKind, Part
from bot.domain.commands import Command, CommandSpecs
from bot.domain.names import checked_text, name_key
from bot.domain.refusals import Refusal
from bot.domain.sheets import Sheet
from bot.formats.adventures.commands import read_command, write_command
from bot.formats.adventures.markdown import Piece, pieces, spoken
from bot.formats.decoding import NotText, text_of
from bot.formats.sheets import read_text

MOST_MISTAKES = 25
_LINE = re.compile(r"\b([Ll]ine) (\d+)")
_LISTED_COMMAND = re.compile(r"\s*+(?:[-*+]|\d+[.)]) +`?/(\w++)")
_SAVE_AS = "Save it as Markdown or as plain text, and import that."


@dataclass(eq=False)
class Reading:
    """It hashes by identity, which costs a transaction nothing."""

    parts: list[Part] = field(default_factory=list)
    """Their keys are not yet set."""
    commands: list[tuple[int, Command]] = field(default_factory=list)
    """Each with its line."""
    sheets: dict[str, Sheet] = field(default_factory=dict)
    """By the keys of their names."""
    mistakes: list[tuple[int, str]] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """The commands and sheets that have mistakes, and may define names all the same."""

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Note a refusal that is raised within as a mistake on this line."""
        try:
            yield
        except Refusal as refusal:
            self.mistakes.append((line, str(refusal)))


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Refusal(
            f"That is too big: an adventure can be at most {limits.FILE_BYTES // 1024} KiB of "
            "text. Take out any pictures, or split it into several adventures."
        )


def read_file(data: bytes, filename: str, specs: CommandSpecs) -> Reading:
    """A file with no heading takes its name from the file's."""
    check_size(len(data))
    try:
        text, notices = text_of(data)
    except NotText as refusal:
        raise Refusal(f"This file is {refusal.kind}, and no adventure. {_SAVE_AS}") from None
    if not text.strip():
        raise Refusal("This file is empty, so nothing was imported.")
    stem = filename.rpartition(".")[0].replace("_", " ").strip()[: limits.TITLE_LENGTH]
    reading = read_adventure(text, specs, stem or "Adventure")
    reading.notices += notices
    return reading


def read_adventure(text: str, specs: CommandSpecs, name: str = "Adventure") -> Reading:
    """Text above the first heading belongs to the first part. Past a limit, this raises."""
    _check_count("lines", text.count("\n"), limits.FILE_LINES)
    found = list(pieces(text))
    steps = sum(piece.kind in (BlockKind.QUOTE, BlockKind.COMMANDS) for piece in found)
    _check_count("parts", sum(piece.kind is None for piece in found), limits.MOST_PARTS)
    _check_count("steps", steps, limits.MOST_STEPS)
    reading, titled = Reading([Part(name, level=1)]), False
    for piece in found:
        if len(reading.mistakes) > MOST_MISTAKES:
            break
        with reading.at(piece.line):
            part = reading.parts[-1]
            if piece.kind:
                reading.parts[-1] = replace(part, blocks=_added(part, piece, reading, specs))
                continue
            title = checked_text("A heading", piece.text or "Untitled", limits.TITLE_LENGTH)
            if titled:
                reading.parts.append(Part(title, level=piece.level))
            else:
                reading.parts[0], titled = replace(part, title=title), True
        _check_count("sheets", len(reading.sheets), limits.MOST_SHEETS)
    return reading


def commands_of(step: Block, specs: CommandSpecs) -> list[Command]:
    """A quote is one /say."""
    if step.kind is BlockKind.QUOTE:
        return [Command("say", {"text": spoken(step.text)})]
    return [read_command(line, specs) for line in step.text.split("\n")]


def _check_count(what: str, count: int, most: int) -> None:
    if count > most:
        raise Refusal(
            f"An adventure can have at most {most:,} {what}, and this has more. "
            "Split it into several adventures."
        )


def _added(part: Part, piece: Piece, reading: Reading, specs: CommandSpecs) -> tuple[Block, ...]:
    if piece.unclosed:
        raise Refusal("This code block is never closed. End it with a line of three backticks.")
    if len(part.blocks) == limits.BLOCKS_PER_PART:
        raise Refusal(
            f"A part holds at most {limits.BLOCKS_PER_PART} steps and paragraphs. Add a heading."
        )
    if piece.kind is BlockKind.SHEETS:
        return (*part.blocks, *_sheets(piece, reading))
    text = _commands(piece, reading, specs) if piece.kind is BlockKind.COMMANDS else piece.text
    if len(text) > limits.TEXT_LENGTH:
        raise Refusal(
            f"A step or a paragraph can have at most {limits.TEXT_LENGTH:,} characters, and this "
            f"has {len(text):,}. Split it with an empty line."
        )
    if piece.kind is BlockKind.NOTES:
        reading.notices += _listed_commands(piece, specs)
    return (*part.blocks, Block(piece.kind or BlockKind.NOTES, text))


def _listed_commands(notes: Piece, specs: CommandSpecs) -> Iterator[str]:
    """A notice for each command that was written as an item of a list."""
    for at, line in enumerate(notes.text.split("\n"), notes.line):
        item = _LISTED_COMMAND.match(line)
        if item and any(item[1].casefold() == name.partition(" ")[0] for name in specs):
            yield f"Line {at} stays a note, since a command must be the first thing on its line."


def _commands(piece: Piece, reading: Reading, specs: CommandSpecs) -> str:
    """The step's commands as the bot itself would write them."""
    lines = [(at, line) for at, line in enumerate(piece.text.split("\n"), piece.line) if line]
    if len(lines) > limits.COMMANDS_PER_STEP or len(piece.text) > 2 * limits.TEXT_LENGTH:
        raise Refusal(
            f"A step holds at most {limits.COMMANDS_PER_STEP} commands and "
            f"{limits.TEXT_LENGTH:,} characters. Split it in two."
        )
    written = []
    for at, line in lines:
        try:
            command = read_command(line, specs)
        except Refusal as refusal:
            reading.mistakes.append((at, str(refusal)))
            reading.unread.append(line)
        else:
            reading.commands.append((at, command))
            written.append(write_command(command))
    return "\n".join(written)


def _sheets(piece: Piece, reading: Reading) -> Iterator[Block]:
    def in_file(sentence: str) -> str:
        return _LINE.sub(lambda m: f"{m[1]} {int(m[2]) + piece.line - 1}", sentence)

    try:
        read = read_text(piece.text)
    except Refusal as refusal:
        placed = re.match(r"Line (\d+): (.*)", in_file(str(refusal)), re.DOTALL)
        mistake = (int(placed[1]), placed[2]) if placed else (piece.line, in_file(str(refusal)))
        reading.mistakes.append(mistake)
        reading.unread.append(piece.text)
        return
    reading.notices += map(in_file, read.notices)
    for sheet in read.sheets:
        if reading.sheets.setdefault(name_key(sheet.name), sheet) != sheet:
            raise Refusal(f"An earlier sheet is also called {sheet.name}. Rename one of them.")
    npcs = tuple(sheet.name for sheet in read.sheets if sheet.npc)
    heroes = tuple(sheet.name for sheet in read.sheets if not sheet.npc)
    yield Block(BlockKind.SHEETS, piece.text.strip("\n"), npcs=npcs, heroes=heroes)
