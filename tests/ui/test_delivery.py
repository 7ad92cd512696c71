"""Where cards go, and what becomes of them where Discord refuses the bot."""

import pytest
from simcord.backend.models import Overwrite

from bot.core.context import Notice
from bot.ui.messages import Message, Reply, line
from tests.cogs.inbox.by_post import MINUTE, contest, shut
from tests.support.scenes import ambush, live, panel

_SEND_MESSAGES = 1 << 11


def is_own_post(message):
    """Whether it is neither an answer nor a follow-up, which Discord draws under a heading."""
    return message.stored.interaction_metadata is None


def channel_calls(table):
    return [each for each in table.env.http_requests if each.path.startswith("/channels")]


def live_scene_cards(table):
    return [message for message in table.messages() if "Join" in message.buttons]


async def hide_from_bot(table):
    await shut(table, table.channel, table.env.backend.bot_user.id)


async def silence_bot(table):
    denial = Overwrite(table.env.backend.bot_user.id, 1, 0, _SEND_MESSAGES)
    table.env.backend.set_overwrite(table.channel.id, denial)
    await table.env.settle()


async def roll_from_a_panel(table):
    opened = await table.ayla.slash("play")
    await table.ayla.choose(opened, "Climb")
    await table.ayla.choose(opened, "Opposition 3")
    table.dice.will_roll(1, 2, 3)
    return await table.ayla.tap(opened, "3 dice")


async def wound(table):
    return await table.judge.slash("scene counter", name="Wounds", who="Ayla", change=1)


async def succeed_in(table, thread):
    table.dice.will_roll(1, 2, 3)
    return (await table.ayla.at(thread).slash("roll", skill="Climb", opposition=3)).card


async def test_a_roll_from_a_panel_is_no_reply_to_the_deleted_panel(table):
    rolled = await roll_from_a_panel(table)
    assert "Success" in rolled.card.text
    assert is_own_post(rolled.card)
    assert not table.env.orphans


async def test_where_the_bot_may_not_post_a_panels_roll_is_a_follow_up(table):
    await silence_bot(table)
    earlier = channel_calls(table)
    rolled = await roll_from_a_panel(table)
    assert table.env.orphans == [rolled.card.stored]
    assert channel_calls(table) == earlier


async def test_a_panels_roll_is_shown_although_the_channel_fails(table):
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=403)
    assert "Success" in (await roll_from_a_panel(table)).card.text


async def test_no_card_is_a_reply_to_a_private_answer(table):
    table.dice.will_roll(1, 2, 3)
    stub = (await table.ayla.slash("roll", skill="Climb", opposition=3, secret=True)).card
    assert is_own_post(stub)
    assert not table.env.orphans


@pytest.fixture
def answering(table, monkeypatch):
    """Has /dice answered with a given reply."""

    async def answer_with(reply):
        async def play(*_):
            return reply

        monkeypatch.setattr(table.env.bot.dispatcher, "play", play)
        return await table.ayla.slash("dice", expression="d6")

    return answer_with


SPEECH = Message("Halt!", private=False)


async def test_a_reply_through_the_channel_leaves_no_trace_of_its_command(answering):
    news = [Notice("A pause."), Message("Who goes there?", private=False)]
    said = await answering(Reply(SPEECH, news, through_channel=True))
    assert [message.text for message in said.new] == ["Halt!", "A pause.", "Who goes there?"]
    assert all(map(is_own_post, said.new))


async def test_a_reply_through_the_channel_may_have_a_private_answer(answering):
    said = await answering(Reply(line("Said."), [SPEECH], through_channel=True))
    assert [(each.text, each.private) for each in said.new] == [("Said.", True), ("Halt!", False)]
    assert is_own_post(said.new[1])


async def test_a_reply_that_cannot_go_through_the_channel_is_a_plain_answer(table, answering):
    await silence_bot(table)
    [said] = (await answering(Reply(SPEECH, through_channel=True))).new
    assert (said.text, said.private) == ("Halt!", False)
    assert not table.env.orphans


async def test_a_channel_that_the_bot_cannot_view_keeps_one_card_and_is_told_once(table):
    await hide_from_bot(table)
    earlier = channel_calls(table)
    card = await ambush(table)
    for _ in range(5):
        await wound(table)
    assert [each.id for each in live_scene_cards(table)] == [card.id]
    assert "Wounds 5" in card.text.replace("*", "")
    [told] = [each for each in table.messages() if "cannot view this channel" in each.text]
    assert not told.private
    assert channel_calls(table) == earlier


async def test_there_a_tap_lets_the_bot_edit_an_old_card_again(table):
    card = await ambush(table)
    await hide_from_bot(table)
    await table.restart()
    await panel(table)
    await wound(table)
    assert [each.id for each in live_scene_cards(table)] == [card.id]
    assert "Wounds" in card.text


async def test_there_a_card_that_was_left_behind_loses_its_buttons_at_a_tap(table):
    await hide_from_bot(table)
    old = await ambush(table)
    await table.env.advance_time(16 * MINUTE)
    await wound(table)
    await wound(table)
    assert len(live_scene_cards(table)) == 2
    await table.judge.tap(old, "Judge")
    assert [each.id for each in live_scene_cards(table)] == [live(table).id] != [old.id]


async def test_there_a_command_retires_the_card_that_it_replaces(table):
    await hide_from_bot(table)
    first = (await contest(table.judge)).card
    assert (await table.judge.slash("contest status")).card.buttons
    assert not first.buttons


async def test_a_void_from_the_channel_reaches_a_card_in_an_archived_thread(table):
    thread = await table.thread("road")
    card = await succeed_in(table, thread)
    table.archive(thread)
    await table.restart()
    voided = await table.judge.slash("table void", number="1")
    assert "Void" in card.text
    assert "could not be updated" not in voided.text


@pytest.mark.parametrize("archived", [True, False])
async def test_a_judge_is_told_of_a_card_that_a_lock_keeps_out_of_date(table, archived):
    thread = await table.thread("road")
    await succeed_in(table, thread)
    await table.env.lock_thread(thread, archived=archived)
    assert "could not be updated" in (await table.judge.slash("table void", number="1")).privately


async def test_nothing_is_rolled_in_a_locked_thread(table):
    thread = await table.thread("road")
    judge = table.join("Mo", manage_server=True).at(thread)
    await table.env.lock_thread(thread, archived=False)
    assert "is locked" in (await judge.slash("dice", expression="d6")).refusal
    assert "is locked" in (await judge.slash("table check")).privately

    await table.env.lock_thread(thread)
    before = await table.contents()
    unanswered = await table.ayla.actor.slash(thread, "roll", skill="Climb", opposition=3)
    assert not unanswered.acknowledged
    assert await table.contents() == before
