"""Leaves a scene with one step of each kind in its log, for later releases to undo.

Run `python -m tests.releases.make_steps` for a release that logs steps in a new way.
"""

from tests.releases.make_games import RELEASES, offered, save


async def play(table):
    judge = table.judge
    scene = await offered(table, judge.slash("scene start"), "Act")
    await judge.slash("scene add", name="Goblin", count=2, threshold=1, skills="Reflexes 2")
    shot = {"skill": "Ranged", "against": "Reflexes", "dice": 2, "effect": "HD"}
    hits = []
    for target in ("Goblin 1", "Goblin 2"):
        hits.append(await offered(table, table.ayla.slash("roll", target=target, **shot), "Add"))
        await judge.submit(await judge.click(hits[-1], "Change amount"), {"Amount": "5"})
    await judge.slash("scene counter", name="Wounds", who="Goblin 1", to=0)
    await judge.slash("scene remove", who="Goblin 2")
    panel = (await judge.click(scene, "Judge")).message
    await judge.choose(panel, "Bram")
    await judge.click(panel, "acted")
    await judge.slash("scene end")
    yield "the second hit", judge, hits[-1], "Change amount"


if __name__ == "__main__":
    save(play, RELEASES / "steps")
