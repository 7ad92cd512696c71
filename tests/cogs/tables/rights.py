"""Who may link and check channels."""

from tests.support.rights import JUDGES, MANAGER, STRANGER


async def linked(table):
    await table.judge.slash("table link", channel=table.guild.create_text_channel("cellar"))


async def refused_a_manager(table):
    return await table.join("Mo", manage_server=True).slash("scene start")


async def refused_a_link(table):
    cellar = table.guild.create_text_channel("cellar")
    await table.judge.at(cellar).slash("scene start")
    return await table.judge.slash("table link", channel=cellar)


async def hidden_spy(table):
    await table.judge.slash("sheet create", name="Spy", threshold=21, npc=True)
    await table.judge.slash("scene add", name="Spy", hidden=True)
    return await table.judge.slash("sheet show", character="Spy")


RIGHTS = [
    ("/table unlink", linked, JUDGES, None, {}),
    ("table.take_over", refused_a_manager, (MANAGER, STRANGER), None, {}),
    ("table.end_games", refused_a_link, JUDGES, None, {}),
    ("sheet.reveal", hidden_spy, JUDGES, None, {}),
]
# /table link takes rights in two channels, which test_places.py tries.
OWN_AFFAIRS = {"/table check", "/table link"}
