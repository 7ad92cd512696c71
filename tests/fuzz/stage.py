"""Where the random player plays, and how a step of its story is taken.

A step is a line of JSON. It has an `id`, which seeds its dice and by which later steps refer to
what it showed. Most have `who` and `where`. What it does is in one of these keys:

    slash     a command, with `options`
    suggest   a command, with `options`, the `option` that is being filled and what was `typed`
    tap       a control's place `on` a message as an earlier step showed it, with a menu's `picks`
    submit    the step that opened a form, with `answers`
    undo      take back the last step that moved a game on, as whoever may
    wait      the seconds that pass
    restart   a new bot takes over

In texts, `{Alex}` stands for that person's id.
"""

from contextlib import nullcontext
from dataclasses import dataclass

from tests.fuzz import values
from tests.support.table import Person

NAMES = ("Jude", "Alex", "Bea", "Max")
"""The first judge, two players, and a player with Manage Server who is in no private thread."""

USER, CHANNEL, ROLE, MENTIONABLE, ATTACHMENT = 6, 7, 8, 9, 11
BUTTON, CHANNEL_MENU, UPLOAD = 2, 8, 19
_MENU_OF = {5: USER, 6: ROLE, 7: MENTIONABLE, CHANNEL_MENU: CHANNEL}


class Impossible(Exception):
    """A step refers to something that a shortened story no longer shows."""


@dataclass
class Shown:
    """A message with the controls that it had after one step."""

    message: object
    rows: list
    channel: dict
    """The messages that its channel has now, by id."""

    @property
    def controls(self):
        return [control for row in self.rows for control in row["components"]]

    @property
    def current(self):
        return self.message.id in self.channel and self.message.components is self.rows


class Stage:
    def __init__(self, table):
        self.table = table
        self.people = {}
        """By place, and then by name."""
        self.results, self.shown, self._tapped = {}, {}, {}
        """By the id of the step."""
        self.ids = {}

    async def open(self):
        table = self.table
        manager = table.join("Max", manage_server=True)
        everyone = dict(zip(NAMES, (table.judge, table.ayla, table.bram, manager), strict=True))
        insiders = {name: person for name, person in everyone.items() if person is not manager}
        self.ids = {name: person.id for name, person in everyone.items()}
        self._roles = {table.guild.id: table.guild.create_role("Judges")}
        for place, people, channel in (
            ("table", everyone, table.channel),
            ("annex", everyone, table.guild.create_text_channel("annex")),
            ("thread", everyone, await table.thread("aside")),
            ("private", insiders, await table.thread("whispers", private=True)),
            ("shut", insiders, await table.thread("no bots", private=True, with_bot=False)),
        ):
            self.people[place] = {name: person.at(channel) for name, person in people.items()}
        self.people["dm"] = {name: person.in_dm() for name, person in everyone.items()}
        botless = table.server_without_bot()
        self._roles[botless.guild.id] = botless.guild.create_role("Judges")
        self.people["botless"] = {
            name: Person(table, botless.guild.add_member(person.actor.user), botless.channel)
            for name, person in everyone.items()
        }

    def person(self, step):
        return self.people[step["where"]][step["who"]]

    def channel_id(self, person):
        return (person.channel or person.actor.dm_channel).id

    def commands(self):
        """Each command as Discord was told of it, by its whole name."""

        def leaves(command, path):
            below = [each for each in command.get("options", ()) if each["type"] <= 2]
            if not below:
                yield " ".join((*path, command["name"])), command
            for each in below:
                yield from leaves(each, (*path, command["name"]))

        tree = self.table.env.bot.tree
        roots = [each.to_dict(tree) for each in tree.get_commands()]
        return dict(leaf for root in roots if root["type"] == 1 for leaf in leaves(root, ()))

    async def take(self, step, command=None):
        """Returns the step's results. Those of a `suggest` are its choices."""
        self.table.dice.seed(step["id"])
        if "suggest" in step:
            filled = self._options(step, command)
            typed = self._text(step["typed"])
            person = self.person(step)
            return await person.suggestions(step["suggest"], step["option"], typed, **filled)
        if "restart" in step:
            await self.table.restart()
            return []
        if "wait" in step:
            await self.table.env.advance_time(step["wait"])
            return []
        with self.table.also_pinging(*self.people["table"].values()):
            result = await self._interact(step, command)
        self.results[step["id"]] = result
        messages = (seen.stored for seen in (*result.edited, *result.new) if seen.controls)
        channels = self.table.env.backend.messages
        self.shown[step["id"]] = [
            Shown(each, each.components, channels[each.channel_id]) for each in messages
        ]
        return result

    def control(self, step):
        """The message that a step taps, and the control on it."""
        earlier, at = step["on"]
        try:
            shown = self.shown[earlier][at]
            named = [each for each in shown.controls if each.get("label") == step.get("label", 0)]
            return shown, named[0] if len(named) == 1 else shown.controls[step["tap"]]
        except LookupError:
            raise Impossible from None

    def can_tap(self, person, message):
        return message.channel_id == self.channel_id(person) and message.visible_to(person.id)

    async def _interact(self, step, command):
        person = self.person(step)
        if "slash" in step:
            return await person.slash(step["slash"], **self._options(step, command))
        if "tap" in step:
            self._tapped[step["id"]], control = self.control(step)
            return await self._tap(person, self._tapped[step["id"]], control, step.get("picks", ()))
        opened = self.results.pop(step["submit"], None)
        if not (opened and opened.raw.modal and set(step["answers"]) <= set(opened.boxes)):
            raise Impossible
        answers = {
            name: self._answer(step, opened.boxes[name], answer)
            for name, answer in step["answers"].items()
        }
        # A form may have been opened from a message that has gone since.
        source = self._tapped.get(step["submit"])
        with self.table.as_it_was(source.message, source.rows) if source else nullcontext():
            return await person.submit(opened, **answers)

    async def _tap(self, person, shown, control, picks):
        if not self.can_tap(person, shown.message) or control.get("disabled"):
            raise Impossible
        with self.table.as_it_was(shown.message, shown.rows) as message:
            held, custom_id = person.held(message), control["custom_id"]
            if control["type"] == BUTTON:
                return await self.table.watch(person.actor.click(held, custom_id=custom_id))
            chosen = self._picked(person, control, picks)
            return await self.table.watch(person.actor.select(held, chosen, custom_id=custom_id))

    def _picked(self, person, menu, picks):
        if "options" not in menu:
            return [self._entity(person, _MENU_OF[menu["type"]], name) for name in picks]
        if max(picks, default=0) >= len(menu["options"]):
            raise Impossible
        return [menu["options"][at]["value"] for at in picks]

    def _answer(self, step, box, answer):
        if box["type"] == UPLOAD:
            return [self._file(answer)]
        if isinstance(answer, list):
            return self._picked(self.person(step), box, answer)
        return self._text(answer) if isinstance(answer, str) else answer

    def _options(self, step, command):
        kinds = {option["name"]: option["type"] for option in command.get("options", ())}

        def sent(kind, value):
            if kind == ATTACHMENT:
                return self._file(value)
            if kind in (USER, CHANNEL, ROLE, MENTIONABLE):
                return self._entity(self.person(step), kind, value)
            return self._text(value) if isinstance(value, str) else value

        return {name: sent(kinds[name], value) for name, value in step["options"].items()}

    def _entity(self, person, kind, name):
        if person.channel is None:
            if kind not in (USER, MENTIONABLE):
                raise Impossible
            return person.actor
        guild = person.actor.guild
        if kind == ROLE:
            return self._roles[guild.id]
        if kind == CHANNEL:
            here = guild.id == self.table.guild.id
            return self.people[name if here else "botless"][NAMES[0]].channel
        return self.people["table" if guild.id == self.table.guild.id else "botless"][name].actor

    def _file(self, name):
        """One of the samples by its name, or the file that a step was given by that step's id."""
        if isinstance(name, str):
            return name, values.FILES[name]
        if name not in self.results or not self.results[name].files:
            raise Impossible
        return next(iter(self.results[name].files.items()))

    def _text(self, text):
        for name, user_id in self.ids.items():
            text = text.replace(f"{{{name}}}", str(user_id))
        return text

    def portable(self, text):
        """A text with names in place of ids, which differ from one run to the next."""
        for name, user_id in self.ids.items():
            text = text.replace(str(user_id), f"{{{name}}}")
        return text
