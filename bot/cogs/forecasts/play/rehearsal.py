"""Going through a part's commands in thought, to know who is there and under what conditions."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from bot.cogs.adventures.play import cast
from bot.cogs.adventures.play.library import Opened
from bot.cogs.adventures.play.running import commands_in
from bot.cogs.forecasts.model import Finding, Outlook
from bot.cogs.scenes.model import MOST_CONDITIONS, Condition, Participant, Scene
from bot.cogs.scenes.play import conditions, current
from bot.cogs.scenes.play.part import ScenePart, Typed
from bot.cogs.scenes.play.stage import Figure, Stage, may_read
from bot.core import characters
from bot.core.context import Context
from bot.core.game import parts
from bot.core.roster import finding, joining
from bot.core.roster.members import NPCS, PLAYERS
from bot.domain.limits import CHARACTERS_PER_CARD
from bot.domain.names import name_key, plain_key, split_names
from bot.domain.people import Actor
from bot.domain.refusals import Refusal
from bot.domain.sheets import Game, Sheet

S = TypeVar("S", bound=Sheet)


class Moment(NamedTuple):
    """One command of the part."""

    step: int
    command: str
    options: dict[str, Any]
    done: bool
    """Its step was run or skipped, so the table already shows whatever it did."""
    scene: Scene
    """As it stands when the command runs. The party is in it even if no scene is open."""


class Rehearsal:
    """It begins with the table as it is, and leaves out what the caller may not see."""

    def __init__(self, ctx: Context, opened: Opened) -> None:
        self.ctx = ctx
        steps = [(step, commands_in([step])) for step in opened.part.steps]
        used = [command for _, commands in steps for command in commands]
        self._sheets = cast.sheets_for(ctx, opened.adventure, used)
        self._known: dict[str, Figure[Sheet] | None] = {}
        self.heroes = [hero for game in Game for hero in self._heroes_of(game)]
        self.moments: list[Moment] = []
        self.refused: list[Outlook] = []
        self.scenes: list[tuple[int, Scene]] = []
        """Each scene to which the part adds NPCs, as it is last, with the first step that adds."""
        scene, first = self._as_it_is(), 0
        for number, (step, commands) in enumerate(steps, 1):
            for command in commands:
                done = step.key in opened.place.done
                moment = Moment(number, command.name, dict(command.options), done, scene)
                self.moments.append(moment)
                if command.name in ("scene start", "scene end") and not done:
                    self.scenes += [(first, scene)] * bool(first)
                    scene, first = self._with_party(), 0
                elif not done:
                    with self.trying(moment):
                        scene = self._after(moment)
                first = first or number * (command.name == "scene add")
        self.scenes += [(first, scene)] * bool(first)

    @contextmanager
    def trying(self, moment: Moment) -> Iterator[None]:
        """A command that would be refused is left out, and the forecast says so."""
        try:
            yield
        except Refusal as refusal:
            why = [Finding("{}", [str(refusal)])]
            self.refused.append(Outlook(moment.step, f"/{moment.command} is left out", lambda: why))

    def party(self, scene: Scene, kind: type[S]) -> list[Figure[S]]:
        """One game's player characters."""
        heroes = [p for p in scene.still_in if not p.actor.npc]
        return self.figures(heroes, kind)

    def named(self, scene: Scene, kind: type[S], text: str) -> list[Figure[S]]:
        """All whom a typed list of names stands for. "All" is the party."""
        found: list[Figure[S]] = []
        for name in finding.split(self.ctx, scene, text):
            if finding.is_everyone(name) or name.startswith("@"):
                found += self.party(scene, kind)
            elif members := finding.one_or_group(self.ctx, scene, name):
                found += self.figures([member for member in members if member.in_play], kind)
            else:
                found += self.figures([self._participant(self.find(name))], kind)
        return list({figure.actor: figure for figure in found}.values())[:CHARACTERS_PER_CARD]

    def figures(self, members: list[Participant], kind: type[S]) -> list[Figure[S]]:
        return [
            Figure(p.actor, p.sheet, participant=p) for p in members if isinstance(p.sheet, kind)
        ]

    def lookup(self, name: str) -> Figure[Sheet] | None:
        """Whoever would play under a name: one who has a sheet here, or else the adventure's."""
        if name not in self._known:
            held = cast.in_use(self.ctx, name)
            keys = (plain_key(name), *sorted(cast.meanings(name)))
            sheet = next((self._sheets[key] for key in keys if key in self._sheets), None)
            own = self._unstored(sheet) if sheet else None
            self._known[name] = Figure.of(held) if held else own
        return self._known[name]

    def find(self, name: str) -> Figure[Sheet]:
        if figure := self.lookup(name):
            return figure
        raise Refusal(f"{name} has no numbers until an earlier step brings them in.")

    def _heroes_of(self, game: Game) -> Iterator[Figure[Sheet]]:
        """The table's party, or else the ready-made characters."""
        # A read cannot wait for Discord to say who can see a linked channel.
        anyone = replace(self.ctx, caller=replace(self.ctx.caller, find_outsiders=None))
        party = [Figure.of(character) for character in characters.party(anyone, game)[0]]
        ready = (s for s in self._sheets.values() if s.game is game and not s.npc)
        yield from (party or [self._unstored(sheet) for sheet in ready])[:CHARACTERS_PER_CARD]

    def _unstored(self, sheet: Sheet) -> Figure[Sheet]:
        return Figure(Actor(sheet.name, self.ctx.caller.user_id, npc=sheet.npc), sheet)

    def _participant(self, figure: Figure[Sheet]) -> Participant:
        """Nobody is hidden from a forecast."""
        base = figure.participant or Participant(
            actor=figure.actor, side=NPCS if figure.actor.npc else PLAYERS
        )
        return replace(base, actor=replace(figure.actor, hidden=False), sheet=figure.sheet)

    def _with_party(self) -> Scene:
        return _scene_of([self._participant(hero) for hero in self.heroes])

    def _as_it_is(self) -> Scene:
        ctx, live = self.ctx, current.scene(self.ctx)
        if not (live and ctx.is_judge):
            return self._with_party()
        stage = Stage(parts(ScenePart)[live.state.game].sheet)
        here = [self._participant(f) for f in stage.present(ctx) if may_read(ctx, f)]
        here = [p for p in here if p.in_play or not p.actor.npc]
        seated = {p.sheet.game for p in here if p.sheet and not p.actor.npc}
        others = [
            replace(self._participant(hero), conditions=live.state.conditions_on_all)
            for hero in self.heroes
            if hero.sheet.game not in seated
        ]
        return replace(_scene_of([*others, *here]), conditions_on_all=live.state.conditions_on_all)

    def _after(self, moment: Moment) -> Scene:
        scene, options = moment.scene, moment.options
        if moment.command == "scene add" and "name" in options:
            return self._added(scene, options)
        if moment.command == "scene condition" and "name" in options:
            return self._conditioned(scene, options)
        if moment.command == "scene remove" and "who" in options:
            leaving = {p.key for p in finding.several(self.ctx, scene, options["who"])}
            return scene.changing(leaving, lambda p: replace(p, out=True))
        return scene

    def _added(self, scene: Scene, options: dict[str, Any]) -> Scene:
        name, typed = options["name"], Typed(*map(options.get, Typed._fields))
        fellows = (p.sheet for p in scene.participants if p.kin == name_key(name))
        sheet = known.sheet if (known := self.lookup(name)) else next(fellows, None)
        for game, offered in parts(ScenePart).items():
            base = sheet if sheet and sheet.game is game else None
            if getattr(typed, offered.number) or (base and any(typed)):
                sheet, _ = offered.one_off(name, typed, base)
        if not (sheet and sheet.npc):
            return scene
        first = self._participant(self._unstored(sheet))
        first = replace(first, conditions=scene.conditions_on_all)
        count, key = options.get("count", 1), len(scene.participants) + 1
        newcomers = joining.seated(scene, first, count, options.get("side"), key)
        return replace(scene, participants=(*scene.participants, *newcomers))

    def _conditioned(self, scene: Scene, options: dict[str, Any]) -> Scene:
        new = Condition(
            options["name"],
            options.get("advantage", 0),
            options.get("disadvantage", 0),
            tuple(split_names(options.get("skill", ""), lambda _: False)),
            modifier=options.get("modifier", 0),
        )

        def changed(held: tuple[Condition, ...]) -> tuple[Condition, ...]:
            others = tuple(old for old in held if name_key(old.name) != name_key(new.name))
            return others if options.get("clear") else (*others, new)[-MOST_CONDITIONS:]

        bearers = conditions.bearers_named(self.ctx, scene, options.get("who"))
        keys = {p.key for p in bearers or scene.participants}
        after = scene.changing(keys, lambda p: replace(p, conditions=changed(p.conditions)))
        if bearers or options.get("next_turn"):
            return after
        return replace(after, conditions_on_all=changed(scene.conditions_on_all))


def _scene_of(participants: list[Participant]) -> Scene:
    return Scene(participants=tuple(replace(p, key=key) for key, p in enumerate(participants, 1)))
