"""What the random player types and uploads."""

import io

from PIL import Image

from tests.support.marvel import MAE, ROOK

AWKWARD = (
    "**Bold** _it_ ||y|| `z`",
    "@everyone <@{Bea}> <#5> <:die:123>",
    "D’Arcy “the” Zoë",
    "武蔵 مرحبا 🎲",
    "=1+1; -- '",
    "a, b,, · c",
    ".",
    "0",
    "-1",
    "9" * 30,
    "#1",
    "all",
    "none",
    "x" * 50,
    "y" * 200,
    "z " * 3000,
)
CHARACTERS = (
    "Ayla",
    "Bram",
    "Mae",
    "Rook",
    "Wight",
    "Wolf",
    "Thug",
    "Zoë",
    "<@{Alex}>",
    "<@{Max}>",
)
SKILLS = ("Climb", "Ranged", "Reflexes", "Wit", "Climbb", "Close Combat", "Health", "Threshold")
_WORDS = {
    ("name", "character", "target", "first", "second", "side"): CHARACTERS,
    ("who",): (*CHARACTERS, "all", "Ayla, Bram", "all, Wolf"),
    ("to",): (*CHARACTERS, "the judge", "Ayla, Bram"),
    ("text",): ("Who goes *there*?", "||A secret door|| creaks.", "# Hark\n\nRain."),
    ("skill", "against", "action"): SKILLS,
    ("skills",): (
        "Climb 3, Wit 2",
        "Health 4, Close Combat 5",
        "Wit 10 (Threshold 9)",
        "Pistol +3",
    ),
    ("expression",): ("2d6+3", "4d6kh3", "d20 adv", "4d10>7", "1d6!", "3x d6", "1/0", "d0"),
    ("amount",): ("0", "3", "8", "-2"),
    ("count",): ("1", "2", "3", "-1"),
    ("counter",): ("Wounds", "Wounds", "HP"),
    ("effect",): ("LD", "HD+2", "2HD"),
    ("task", "goal", "stakes"): ("the wall", "The wall?", "a vault door"),
    ("rank", "threshold", "number", "health"): ("1", "2", "3", "4", "12"),
}
RULINGS = (
    ("scene counter", {"name": "Wounds", "to": 0}),
    ("scene counter", {"name": "Wounds", "change": 2, "max": 9}),
    ("scene counter", {"name": "Wounds", "clear": True}),
    ("scene condition", {"name": "Dazed", "disadvantage": 1, "rounds": 1}),
    ("scene remove", {}),
)
"""What a judge often does to some of those in a scene."""
LINES = (
    "Swim 2",
    "Threshold: 9",
    "Health: 6",
    "Name: Hex",
    "Note: a scar",
    "Hidden: yes",
    "Wit 99",
    "Items: Torches 3, Rope",
    "Counters: Wounds up to 6",
    "Defends with: Reflexes",
)


def _picture():
    file = io.BytesIO()
    Image.new("RGB", (40, 60), "teal").save(file, "PNG")
    return file.getvalue()


FILES = {
    "ayla.txt": b"Name: Ayla\nThreshold: 15\nRanged 3\nReflexes 2\nClimb 3\nItems: Rope, Oil 3",
    "bram.txt": b"Name: Bram\nThreshold: 14\nReflexes 2\nClimb 3\nMelee 4",
    "mae.txt": MAE.encode(),
    "rook.txt": ROOK.encode(),
    "party.csv": "Name,Threshold,Climb,Wit\nZoë,12,2,\nBram,9,,4\n".encode(),
    "villains.txt": (
        b"Name: Wight\nHidden: yes\nThreshold: 59\nWit 6\nClimb 2\nNote: zqwightx\n\n"
        b"Name: Overlord\nHidden: yes\nHealth: 93\nActions: Close Combat 4\n"
        b"Modifiers: Forcefield +3 defense\nNote: zqoverlordx\n\n"
        b"Name: Zarquon\nNPC: yes\nThreshold: 20\nWit 2\nNote: zqzarquonx"
    ),
    "pass.md": (
        b"# The pass\nzqadventurex\n\n> Snow falls.\n\n/scene start\n"
        b"/scene add name:Yeti count:2 threshold:12 skills:Climb 3\n"
        b"/scene counter name:Wounds who:Yeti max:6\n\n/call skill:Climb who:all\n\n"
        b"/contest quick second:Yeti skill:Climb\n\n## Below\n/scene end\n\n"
        b"/fight start\n/fight add name:Thug score:4 count:2\n\n/sheet award who:all"
    ),
    "face.png": _picture(),
    "torn.png": _picture()[:60],
    "empty.txt": b"",
    "noise.json": bytes(range(256)),
}
UPLOADS = [name for name in FILES if name not in ("villains.txt", "pass.md")]


def text(chance, name):
    """Most often something that suits an option or a box of that name."""
    words = next((words for names, words in _WORDS.items() if set(names) & {*name.split("_")}), ())
    if "_skill" in name:
        words = SKILLS
    if chance.random() < 0.12:
        return chance.choice(AWKWARD)
    return chance.choice(words or (*CHARACTERS, *SKILLS, "2", "3"))


def number(chance, option):
    """Most often a modest one, at times either end of the range, or any in it."""
    low, high = int(option.get("min_value", -(2**53) + 1)), int(option.get("max_value", 2**53 - 1))
    usual = chance.randint(10, 18) if high == 60 else chance.randint(0, 4)
    usual = min(max(usual, low), high)
    return chance.choices([usual, low, high, chance.randint(low, high)], [12, 1, 1, 3])[0]
