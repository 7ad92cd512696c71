"""Chooses steps at random, from the command tree and from what the bot has shown."""

import random
import re
from collections import Counter
from itertools import cycle, islice

from bot.ui.controls import Control
from tests.fuzz import values
from tests.fuzz.openings import OPENINGS, SEATING, UPHEAVALS
from tests.fuzz.secrets import SECRET_TEXTS, mark
from tests.fuzz.stage import ATTACHMENT, BUTTON, CHANNEL, CHANNEL_MENU, ROLE, UPLOAD

_STRING, _INTEGER, _BOOLEAN, _NUMBER = 3, 4, 5, 10
_TEXT_INPUT, _CHECKBOX = 4, 23
_PLACES = {"table": 10, "annex": 1, "thread": 1, "private": 2, "shut": 1, "dm": 1, "botless": 1}
_CHANNELS = ("table", "annex")
_PEOPLE = {"Jude": 5, "Alex": 3, "Bea": 2, "Max": 1}
_WAITS = {11: 3, 20 * 60: 3, 25 * 3600: 1}
_CALM = 110
"""The steps from one upheaval to the next."""


class Player:
    """Stays with one family of commands for a while, takes hints, and is drawn to the untried."""

    def __init__(self, game, seed):
        self._game, self._stage = game, game.stage
        self._chance = random.Random(seed)
        self._where, self._family = "table", ""
        self._tried = Counter()
        """How often each command and each name of a control has been used."""
        self._openings = islice(cycle(OPENINGS), seed % len(OPENINGS), None)
        self._upheavals = islice(cycle(UPHEAVALS), seed % len(UPHEAVALS), None)
        self._seed, self._seated_at = seed, 0

    async def play(self, steps):
        ways = {self._command: 34, self._tap: 22, self._answer: 20, self._scene: 22, self._pause: 2}
        upheaval_at = min(steps * 2 // 3, _CALM)
        await self._open(SEATING)
        await self._open(next(self._openings))
        while len(self._game.story) < steps:
            if len(self._game.story) >= upheaval_at:
                upheaval_at += _CALM
                await self._open(next(self._upheavals))
            elif self._chance.random() < 0.05:
                await self._wander()
            await self._pick(ways)()
            await self._follow_up()

    async def _wander(self):
        if self._chance.random() < 0.4:
            labels = (step.get("label") for step in self._game.story[self._seated_at :])
            seating = SEATING if "Delete everything" in labels else SEATING[:1]
            self._seated_at = len(self._game.story)
            await self._open([*seating, *next(self._openings)])
        else:
            self._family = self._untried([*self._game.commands]).split()[0]
            self._where = self._pick(_PLACES)

    async def _open(self, steps):
        for step in steps:
            await (self._press(step, step["label"]) if "label" in step else self._take(step))
        self._where, self._family = "table", steps[-1].get("slash", "table").split()[0]

    async def _press(self, by, *labels):
        """Tap one of the latest buttons whose labels begin so."""
        offered = self._controls(self._offered(by)[-4:])
        fitting = [each for each in offered if each[2].get("label", "").startswith(labels)]
        return await self._use(by, fitting[-4:])

    async def _scene(self):
        """A scene waits for nobody, so this plays it: an attack and its effect, or a ruling."""
        chance, scenes = self._chance, self._game.open_here("scene", "table")
        if not (scenes and scenes[0].state.participants):
            return
        names = [*scenes[0].state.names.values()]
        some = ", ".join(chance.sample(names, chance.randint(1, min(3, len(names)))))
        judge = {"who": chance.choice(self._game.judges("table") or ["Jude"]), "where": "table"}
        if chance.random() < 0.3:
            name, options = chance.choice(values.RULINGS)
            await self._take(judge | {"slash": name, "options": options | {"who": some}})
            return
        if chance.random() < 0.6:
            shot = {"skill": "Leap", "character": "Ayla", "target": some, "dice": 3}
            await self._take({"who": "Alex", "where": "table", "slash": "roll", "options": shot})
            await self._press(judge, "Take it")
        for labels in (("Add ", "Apply ", "Take "), ("Change amount",))[: chance.randint(1, 2)]:
            if await self._press(judge, *labels):
                await self._follow_up()

    def _untried(self, things, name=str):
        weights = [(1 + self._tried[name(each)]) ** -1.5 for each in things]
        return self._chance.choices(things, weights)[0]

    def _pick(self, weights):
        return self._chance.choices([*weights], [*weights.values()])[0]

    def _someone(self, where=None):
        where = where or (self._where if self._chance.random() < 0.93 else self._pick(_PLACES))
        present = self._stage.people[where]
        return {"who": self._pick({name: _PEOPLE[name] for name in present}), "where": where}

    async def _take(self, step):
        step = {"id": self._seed * 10_000 + len(self._game.story), **step}
        if "slash" in step:
            step = mark(step, self._game.commands[step["slash"]])
        return await self._game.take(step)

    async def _pause(self):
        waits = self._chance.random() < 0.4
        await self._take({"wait": self._pick(_WAITS)} if waits else {"restart": True})

    async def _follow_up(self):
        """Undo the last step, fill the form that opened, or go on with a private panel."""
        chance, last = self._chance, None
        while last is not self._game.story[-1]:
            last = self._game.story[-1]
            if not (result := self._stage.results.get(last["id"])):
                return
            if "undo" in last:
                if self._game.undo() and chance.random() < 0.5:
                    await self._take({"undo": True})
                continue
            by, shown = {"who": last["who"], "where": last["where"]}, self._stage.shown[last["id"]]
            panels = [
                (last["id"], at) for at, each in enumerate(shown) if each.message.is_ephemeral
            ]
            fresh = self._game.undo() and last["id"] not in self._game.idle
            if fresh and chance.random() < 0.35:
                await self._take({"undo": True})
            elif result.raw.modal and chance.random() < 0.9:
                await self._submit(by, last["id"], result)
            elif panels and chance.random() < (0.15 if result.refused else 0.8):
                await self._use(by, self._controls(panels[-1:]))

    async def _submit(self, by, step_id, opened):
        if self._chance.random() < 0.05:
            await self._take({"restart": True})
        answers = {name: self._fill(name, box) for name, box in opened.boxes.items()}
        given = {name: answer for name, answer in answers.items() if answer is not None}
        await self._take(by | {"submit": step_id, "answers": given})

    async def _command(self):
        """After a refusal, try what it names: an option, another command, or the judge."""
        chance, commands = self._chance, self._game.commands
        family = [name for name in commands if name.split()[0] == self._family]
        name = self._untried(family if chance.random() < 0.6 else [*commands])
        by, fullness, hint = self._someone(), chance.choice((0, 0.1, 0.1, 0.4)), ""
        if (waits := self._game.to_ping()) and chance.random() < 0.3:
            by, _ = waits[-1]
        for _ in range(3):
            options = await self._options(by, name, fullness, hint)
            result = await self._take(by | {"slash": name, "options": options})
            self._tried[name] += 0.3 if result and result.refused else 1
            if not (result and result.refused) or chance.random() < 0.3:
                return
            hint, fullness = str(result.refused).lower(), 0
            named = [other for other in commands if f"/{other}" in hint]
            if "judge" in hint and by["who"] != "Jude":
                by = by | {"who": "Jude"}
            elif named and chance.random() < 0.5:
                name = chance.choice(named)

    async def _options(self, by, command, fullness, hint):
        options = {}
        for option in self._game.commands[command].get("options", ()):
            name = option["name"]
            hinted = re.search(rf"\b{name.rpartition('_')[2]}\b", hint)
            likely = 0.6 if hinted else 0.35 if name in ("secret", "blind", *SECRET_TEXTS) else 0
            possible = by["where"] != "dm" or option["type"] not in (ROLE, CHANNEL)
            if option.get("required") or (possible and self._chance.random() < fullness + likely):
                options[name] = await self._value(by, command, option, options)
        return options

    async def _value(self, by, command, option, filled):
        chance, kind = self._chance, option["type"]
        if option.get("choices"):
            return chance.choice(option["choices"])["value"]
        asks = option.get("autocomplete") and chance.random() < 0.7
        if asks and (value := await self._suggested(by, command, option, filled)) is not None:
            return value
        if kind == _STRING:
            text = values.text(chance, option["name"])
            return _within(text, option, 6000)
        if kind in (_INTEGER, _NUMBER):
            return values.number(chance, option)
        if kind == _BOOLEAN:
            return chance.random() < 0.65
        if kind == ATTACHMENT:
            return self._upload(by, f"{command} {option['description']}")
        return chance.choice(_CHANNELS) if kind == CHANNEL else self._pick(_PEOPLE)

    async def _suggested(self, by, command, option, filled):
        """A suggestion's value; or its label, as when the user types on."""
        chance = self._chance
        typed = values.text(chance, option["name"])[: chance.choice((0, 0, 0, 0, 2, 100))]
        asking = {"suggest": command, "option": option["name"], "typed": typed}
        choices = await self._take(by | asking | {"options": dict(filled)})
        if not choices:
            return None
        first, second = chance.choices(choices, k=2)
        if option["type"] != _STRING:
            return first["value"]
        ways = {first["name"]: 2, f"{first['name']}, {second['name']}": 1, first["value"]: 16}
        return _within(self._stage.portable(self._pick(ways)), option, 6000)

    def _upload(self, by, purpose):
        """Often a file that the bot gave this person, such as an export."""
        given = [
            step["id"]
            for step in self._game.story
            if step.get("who") == by["who"]
            and (result := self._stage.results.get(step["id"]))
            and result.files
        ]
        if "picture" in purpose or "portrait" in purpose:
            given = ["face.png"]
        usual = given and self._chance.random() < 0.6
        return self._chance.choice(given[-3:] if usual else values.UPLOADS)

    def _fill(self, name, box):
        """An answer for one input of a form, or None to leave it as it opened."""
        chance, held = self._chance, box.get("value") or ""
        if box["type"] == _CHECKBOX:
            return chance.random() < 0.5
        if box.get("required") is False and chance.random() < 0.5:
            return None
        if box["type"] == UPLOAD:
            return chance.choice(values.UPLOADS)
        if box["type"] != _TEXT_INPUT:
            return self._picks(box)
        if held and chance.random() < 0.4:
            return None
        if "\n" not in held:
            return _within(values.text(chance, name), box, 4000)
        lines = held.splitlines()
        at = chance.randrange(len(lines) + 1)
        lines[at : at + chance.randint(0, 1)] = [chance.choice(values.LINES)]
        return _within(self._stage.portable("\n".join(lines)), box, 4000)

    def _picks(self, menu):
        if "options" not in menu:
            return [self._chance.choice(_CHANNELS if menu["type"] == CHANNEL_MENU else [*_PEOPLE])]
        among = range(len(menu["options"]))
        most = min(menu.get("max_values") or 1, len(among))
        return self._chance.sample(among, self._chance.randint(menu.get("min_values") or 1, most))

    async def _tap(self):
        """One time in five it may be a control that has since gone."""
        by, late = self._someone(), self._chance.random() < 0.2
        offered = self._offered(by, late=late)
        await self._use(by, self._controls(offered if late else offered[-6:]))

    def _offered(self, by, *, late=False):
        person = self._stage.person(by)
        return [
            (step_id, at)
            for step_id, messages in self._stage.shown.items()
            for at, shown in enumerate(messages)
            if (late or shown.current) and self._stage.can_tap(person, shown.message)
        ]

    async def _answer(self):
        """Someone for whom a game waits taps its card, until a control does not refuse them."""
        if not (waits := self._game.to_ping()):
            return
        by, on = self._chance.choice(waits[-4:])
        controls = self._controls([on])
        result = await self._use(by, controls[: self._chance.choice((1, 1, 3, None))])
        for control in controls:
            if result and result.refused:
                result = await self._use(by, [control])

    def _controls(self, messages):
        return [
            (on, at, control)
            for on in messages
            for at, control in enumerate(self._stage.shown[on[0]][on[1]].controls)
            if "custom_id" in control and not control.get("disabled")
        ]

    async def _use(self, by, controls):
        if not controls:
            return None
        on, at, control = self._untried(controls, lambda each: _name(each[2]))
        self._tried[_name(control)] += 1
        button = control["type"] == BUTTON
        how = {"label": control.get("label", "")} if button else {"picks": self._picks(control)}
        return await self._take(by | {"on": [*on], "tap": at} | how)


def _name(control):
    return Control.parse(control["custom_id"]).name


def _within(text, limits, most):
    """Cut or padded to what an option or a box takes, with room for the ids in it."""
    most = limits.get("max_length") or most
    if "{" in text and len(text) + 20 * text.count("{") > most:
        text = text.replace("{", "")
    return text[:most].ljust(limits.get("min_length") or 1, "x")
