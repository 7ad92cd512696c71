"""Who may speak as a character, and read, edit or delete a post."""

from tests.support import rights as scene
from tests.support.rights import OWNER, OWNS, PLAYS, STRANGER


async def said(table):
    return await table.ayla.slash("say", text="Who goes there?")


async def whispered(table):
    return await table.judge.slash("say", text="The floor is hollow.", to="Ayla")


async def deleting(table):
    return await table.ayla.tap(await said(table), "Delete")


# The judge of another server gives a voice to an NPC of that name at their own table.
RIGHTS = [
    ("/say", scene.nothing, (OWNER, STRANGER), None, {"text": "Halt!", "character": "Ayla"}),
    ("say.read", whispered, PLAYS, "hollow", {}),
    ("say.edit", said, OWNS, "Who goes there", {}),
    ("say.delete", said, PLAYS, "for good", {}),
    ("say.delete.confirm", deleting, PLAYS, None, {}),
]
OWN_AFFAIRS = {"say.open", "say.post", "say.save", "say.keep"}
