"""Who may ask about an NPC's action."""

from tests.support import rights as scene
from tests.support.rights import PLAYS

RIGHTS = [
    ("/odds action", scene.villain, PLAYS, "Gloating", {"character": "Imp", "action": "gloating"})
]
OWN_AFFAIRS = set()
