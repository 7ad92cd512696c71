"""What a user owes, and what their tables wait for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.cogs.inbox import store
from bot.cogs.inbox.model import Place, Step
from bot.cogs.inbox.play import steps
from bot.core.context import Context
from bot.domain.tables import Caller


@dataclass(frozen=True)
class Owed:
    caller: Caller
    own: list[Step]
    judged: list[Step]
    """Those of others, at the tables of which the caller is a judge."""
    reminded: bool
    unsure: frozenset[Place] = frozenset()
    """The places that the caller may or may not be able to read. Their steps are only linked."""
    cardless: frozenset[int] = frozenset()
    """The ids of the records whose cards have been deleted."""

    @property
    def elsewhere(self) -> list[Place]:
        """The places that the caller has not proved they can read by being there."""
        every = (*self.own, *self.judged)
        proved = {step.place for step in every if self._is_here(step)}
        return [place for place in dict.fromkeys(s.place for s in every) if place not in proved]

    def narrowed(self, reads: Mapping[Place, bool | None]) -> "Owed":
        """Less what the caller cannot read, given for each place `elsewhere` if it is known.

        In doubt, a step stays only if the caller has a part in it.
        """

        def stays(step: Step) -> bool:
            known = reads.get(step.place, True)
            return step.involves(self.caller.user_id) if known is None else known

        return replace(
            self,
            own=list(filter(stays, self.own)),
            judged=list(filter(stays, self.judged)),
            unsure=frozenset(place for place, known in reads.items() if known is None),
        )

    def _is_here(self, step: Step) -> bool:
        caller = self.caller
        here = (caller.channel_id, caller.parent_id)
        return step.record.channel_id == caller.channel_id or step.place.channel_id in here


def owed(ctx: Context) -> Owed:
    """All that is no secret from the caller. It must be `narrowed` before it is shown."""
    user_id = ctx.caller.user_id
    scope_id = None if ctx.caller.in_dm else ctx.caller.scope_id
    own, judged = (
        [step for step in steps.load(ctx.db, waits) if not step.is_secret_from(user_id)]
        for waits in (
            store.of_user(ctx.db, user_id, scope_id),
            store.judged_by(ctx.db, user_id, scope_id),
        )
    )
    return Owed(ctx.caller, own, judged, not store.unreminded_among(ctx.db, [user_id]))


def set_reminded(ctx: Context, *, wanted: bool) -> None:
    store.set_reminded(ctx.db, ctx.caller.user_id, wanted=wanted)
