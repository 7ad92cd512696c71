"""A campaign's file has stated limits, and a large one still arrives whole or not at all."""

import json
import zipfile
from io import BytesIO

import pytest

from bot.cogs.transfer.files import limits
from bot.cogs.transfer.play import uploads
from bot.cogs.transfer.store import staging
from bot.domain.refusals import Refusal
from bot.store.engines import StoreError
from bot.store.schema import drafts
from harness.campaigns import FIRST_ID, campaign, line, locks, member, past_each_limit, zipped
from tests.cogs.transfer.test_transfer import abroad, bring, exported

PAST = past_each_limit()
LONG = campaign(
    [member(player_id=str(FIRST_ID), player="Noor")],
    [line(f"throw {number}") for number in range(2500)],
)


async def kept(table):
    return await table.env.bot.database.read(lambda db: db.execute(drafts.select()).all())


async def test_a_file_past_any_limit_is_refused_by_that_limit(table):
    stated = [each for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert len(PAST) == len(stated) + 1  # and how far a zip may swell
    for named, make in PAST.items():
        assert named in (await bring(table.judge, make())).refusal


async def test_lines_are_counted_before_any_is_checked(table):
    refusal = (await bring(table.judge, campaign(log=[{}] * 20_001))).refusal
    assert "20,000 lines" in refusal
    assert "at log.0" in (await bring(table.judge, campaign(log=[{}] * 20_000))).refusal


async def test_a_file_is_read_however_its_json_is_laid_out(table):
    whole = json.loads(LONG)
    backwards = json.dumps(dict(reversed(whole.items())), indent=100).encode("utf-8-sig")
    assert "2500 lines" in (await bring(table.judge, zipped(backwards))).privately.replace(",", "")
    for broken in (LONG + b"x", LONG.replace(b"},{", b"}{"), LONG.replace(b"}]}", b"},]}")):
        assert "damaged" in (await bring(table.judge, broken)).refusal
    assert "8 levels" in (await bring(table.judge, b'{"a":' + b"[" * 100_000)).refusal


@pytest.mark.postgres
async def test_a_log_of_many_batches_arrives_whole_and_in_order(table):
    judge, *_ = await abroad(table)
    await judge.tap(await bring(judge, LONG), "Import")
    texts = [each["text"] for each in json.loads(await exported(judge))["log"]]
    assert texts[:2500] == [f"throw {number}" for number in range(2500)]


async def test_a_log_too_large_for_an_upload_is_zipped_and_imports_again(table):
    lines = [line(f"{number} {[*range(3000)]}") for number in range(700)]
    judge, *_ = await abroad(table)
    await judge.tap(await bring(judge, zipped(campaign(log=lines), 1)), "Import")
    packed = (await judge.slash("table export")).files["table.zip"]
    again = json.loads(zipfile.ZipFile(BytesIO(packed)).read("table.json"))["log"]
    assert [each["text"] for each in again[:700]] == [each["text"] for each in lines]
    assert "Import this campaign?" in (await bring(table.judge, packed)).privately


@pytest.mark.postgres
async def test_an_import_that_is_refused_at_its_last_step_leaves_nothing(table):
    judge, *_ = await abroad(table)
    preview = await bring(judge, campaign([member()], [line()] * 1500))
    await judge.slash("sheet create", name="Hero 0", threshold=9, skills="Swim 1")
    assert "Rename yours" in (await judge.tap(preview, "Import")).refusal


async def test_a_start_clears_what_a_crash_left_and_the_button_works_again(table, monkeypatch):
    judge, *_ = await abroad(table)
    preview = await bring(judge, LONG)
    before = await table.contents()

    def cut_off(*_):
        raise Refusal("The power failed.")

    async def never_cleared(*_):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(staging, "commit", cut_off)
        patch.setattr(uploads, "_empty", never_cleared)
        await judge.tap(preview, "Import")
    assert len((await table.contents())["log"]) == len(before["log"]) + 2500
    assert "throw" not in (await judge.slash("log show")).text
    await table.restart()
    assert await table.contents() == before
    assert "2500 lines" in (await judge.tap(preview, "Import")).card.text.replace(",", "")


@pytest.mark.parametrize("restarts", [True, False])
async def test_an_import_that_counted_is_completed_after_an_outage(table, monkeypatch, restarts):
    judge, *_ = await abroad(table)
    preview = await bring(judge, LONG)

    async def unavailable(*_):
        raise StoreError("The database is unavailable.")

    with monkeypatch.context() as patch:
        patch.setattr(uploads, "_empty", unavailable)
        assert "has moved here" in (await judge.tap(preview, "Import")).card.text
    if restarts:
        await table.restart()
        assert "throw 2499" in (await judge.slash("log show")).text
    assert (await exported(judge)).count(b"throw") == 2500


@pytest.mark.postgres
async def test_a_large_file_is_kept_only_until_it_is_replaced_cancelled_or_imported(table):
    large = campaign([member()], [line(f"{number} {'x' * 9000}") for number in range(300)])
    judge, *_ = await abroad(table)
    first = await bring(judge, large)
    pieces = len(await kept(table))
    second = await bring(judge, large)
    assert len(await kept(table)) == pieces > 1
    assert "dealt with" in (await judge.tap(first, "Import")).refusal
    await judge.tap(second, "Cancel")
    assert not await kept(table)
    await judge.tap(await bring(judge, large), "Import")
    assert not await kept(table)
    assert (await exported(judge)).count(b"x" * 9000) == 300


async def test_a_changed_sheet_opens_or_keeps_very_many_locks(table):
    judge, *_ = await abroad(table)
    await judge.tap(await bring(judge, campaign([member(locks=locks(450))])), "Import")
    for rank, shown in ((3, "Climbing: opens at rank 4"), (4, "No task is locked")):
        sheet = member(entries=f"Climbing: {rank}")["sheet"].encode()
        await judge.tap(await judge.slash("sheet import", file=("hero.txt", sheet)), "Overwrite")
        assert shown in (await judge.slash("locks show")).text


@pytest.mark.postgres
async def test_old_locks_among_very_many_are_listed_suggested_and_lifted(table):
    judge, *_ = await abroad(table)
    await judge.tap(await bring(judge, campaign([member(locks=locks(450))])), "Import")
    first = await judge.slash("locks show")
    assert "Page 1 of 45" in first.text
    assert "door 10 of" in (await judge.tap(first, "Next")).text
    [choice] = await judge.suggestions("locks lift", "task", "door 3 of")
    assert "door 3 of many" in (await judge.slash("locks lift", task=choice["value"])).text
    assert "door 4 of many" in (await judge.slash("locks lift", task="Door 4 of many")).text


async def test_an_export_keeps_the_newest_locks_that_a_file_can_hold_and_says_so(table):
    judge, *_ = await abroad(table)
    await judge.tap(await bring(judge, campaign([member(locks=locks(1000))])), "Import")
    table.dice.will_roll(6, 6, 6)
    await judge.slash("roll", character="Hero 0", skill="Climb", opposition=3, task="the last")
    made = await judge.slash("table export")
    assert "1 older lock" in made.privately
    assert b"the last" in made.files["table.json"]
    assert "Import this" in (await bring(table.judge, made.files["table.json"])).privately
