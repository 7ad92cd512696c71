"""A command written as the manual writes it, such as `/scene add name:Goblin count:4`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from rapidfuzz import fuzz, process

from bot.domain.commands import Command, CommandSpecs, OptionSpec, Value
from bot.domain.names import name_key, tidy
from bot.domain.refusals import Refusal
from bot.domain.wording import listed

_LABEL = re.compile(r"(?:^|(?<= ))([^\W\d](?:\\?_|[^\W_]){0,31}) ?[:：]")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")
_BREAK = re.compile(r" ?(?<!\\)<br ?/?> ?", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")
_NEAR = 75
_SHOWN = 40


def read_command(line: str, specs: CommandSpecs) -> Command:
    """Raises a `Refusal` that names the first mistake. A needed option may be left out."""
    words = tidy(line).removeprefix("/").split()
    length = next((n for n in (2, 1) if " ".join(words[:n]).casefold() in specs), 0)
    if not length:
        raise _unknown_command(words, specs)
    name = " ".join(words[:length]).casefold()
    options: dict[str, Value] = {}
    for option, text in _typed_options(name, " ".join(words[length:]), specs[name]):
        if option in options:
            raise Refusal(f"The option {option} is given twice. In a text, write {option}\\:")
        options[option] = read_value(specs[name][option], unescaped(_BREAK.sub("\n", text)))
    return Command(name, {option: options[option] for option in specs[name] if option in options})


def read_value(spec: OptionSpec, text: str) -> Value:
    if not (text := text.strip()):
        raise Refusal(f"The option {spec.name} has no value. Give it one, or leave it out.")
    key = name_key(text)
    if spec.type is bool:
        if key not in (*_YES, *_NO):
            raise Refusal(f"{spec.name} must be True or False, not “{text[:_SHOWN]}”.")
        return key in _YES
    if spec.choices:
        if found := [choice for choice in spec.choices if name_key(choice) == key]:
            return int(found[0]) if spec.type is int else found[0]
        hint = _hint(text, spec.choices) or f" It takes {listed(spec.choices)}."
        raise Refusal(f"{spec.name} cannot be “{text[:_SHOWN]}”.{hint}")
    if spec.type is int:
        return _number(spec, key if _NUMBER.fullmatch(key) else text)
    if spec.most is not None and len(text) > spec.most:
        raise Refusal(f"{spec.name} can have at most {spec.most} characters, not {len(text)}.")
    if spec.check:
        spec.check(text)
    return text


def write_command(command: Command) -> str:
    """One line, which `read_command` reads back as the same command."""
    given = ((name, value) for name, value in command.options.items() if value not in (None, ""))
    options = (f"{name}:{_written(value)}" for name, value in given)
    return " ".join((f"/{command.name}", *options))


def unescaped(text: str) -> str:
    """Text without the backslashes that Markdown puts before punctuation."""
    return _ESCAPED.sub(r"\1", text)


def _written(value: object) -> str:
    text = re.sub(r"\\|<(?=br ?/?>)", r"\\\g<0>", str(value), flags=re.IGNORECASE)
    text = tidy(text.replace("\n", "<br>"))
    return _LABEL.sub(lambda label: f"{label[0][:-1]}\\:", text)


def _typed_options(
    name: str, text: str, options: Mapping[str, OptionSpec]
) -> list[tuple[str, str]]:
    """A value runs to the next option's name. Any other word before a colon is part of it."""
    labels = []
    for label in _LABEL.finditer(text):
        word = unicodedata.normalize("NFKC", unescaped(label[1])).casefold()
        if word in options:
            labels.append((word, label.start(), label.end()))
            continue
        after = text[label.end() : label.end() + 2]
        # Prose has a space after its colon, and an address has slashes.
        like_option = after[:1] not in (" ", "") and after != "//"
        spaced = bool(labels) and text[labels[0][2] :].startswith(" ")
        if like_option or label.start() == 0 or (spaced and _hint(word, options)):
            hint = _hint(word, options) or f" It takes {listed(options) or 'none'}."
            raise Refusal(f"/{name} has no option called {word}.{hint}")
    if text and (not labels or labels[0][1]):
        loose = text[: labels[0][1] if labels else None].strip()[:_SHOWN]
        example = f", as in {next(iter(options))}:{loose}" if options else ""
        raise Refusal(f"“{loose}” follows /{name} with no option's name before it{example}.")
    ends = [*(start for _, start, _ in labels[1:]), len(text)]
    return [(word, text[at:end]) for (word, _, at), end in zip(labels, ends, strict=False)]


def _number(spec: OptionSpec, text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise Refusal(f"{spec.name} must be a whole number, not “{text[:_SHOWN]}”.")
    number = int(text)
    if spec.least is not None and spec.most is not None and not spec.least <= number <= spec.most:
        raise Refusal(f"{spec.name} must be from {spec.least} to {spec.most}, not {number}.")
    return number


def _unknown_command(words: list[str], specs: CommandSpecs) -> Refusal:
    typed = " ".join(word for word in words[:2] if ":" not in word)[:_SHOWN]
    names = [f"/{name}" for name in specs]
    first = f"/{typed.partition(' ')[0]}".casefold()
    group = [name for name in names if name.startswith(f"{first} ")]
    hint = _hint(f"/{typed}", names) or _hint(first, names)
    hint = hint or f" A step can hold {listed(group or sorted(names))}."
    return Refusal(f"/{typed} is not a command that can be prepared.{hint}")


def _hint(text: str, words: Iterable[str]) -> str:
    near = process.extractOne(text.casefold(), list(words), scorer=fuzz.ratio, score_cutoff=_NEAR)
    return f" Did you mean {near[0]}?" if near else ""
