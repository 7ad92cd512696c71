"""A few planned steps, which take random play to where chance alone seldom goes."""


def _steps(*commands):
    """A command has its options. With None for those, the name is how a button's label begins."""
    return [
        {"who": who, "where": "table"}
        | ({"label": name} if options is None else {"slash": name, "options": options})
        for who, name, options in commands
    ]


SEATING = _steps(
    ("Max", "table judge", {"member": "Jude", "change": "add"}),
    ("Jude", "sheet import", {"file": "villains.txt"}),
    ("Alex", "sheet import", {"file": "mae.txt"}),
    ("Alex", "sheet import", {"file": "ayla.txt"}),
    ("Bea", "sheet import", {"file": "rook.txt"}),
    ("Bea", "sheet import", {"file": "bram.txt"}),
)

_HEROES = (
    ("Jude", "fight start", {}),
    ("Alex", "fight join", {"character": "Mae"}),
    ("Bea", "fight join", {"character": "Rook"}),
)
_CLIMB = {"skill": "Climb", "opposition": 2, "task": "the wall"}
_CONTEST = {"first": "Ayla", "skill": "Climb", "length": 3, "margin": 1}
_WOLF = {"second": "Wolf", "second_rank": 3, "second_threshold": 12, "first_advantage": 1}
_SCENE = (
    ("Jude", "scene start", {}),
    ("Jude", "scene add", {"name": "Goblin", "count": 3, "threshold": 11, "skills": "Climb 2"}),
    ("Jude", "scene condition", {"name": "Dark", "disadvantage": 1, "rounds": 2}),
    ("Jude", "scene counter", {"name": "Wounds", "who": "all", "to": 0}),
)
_SHOT = {"skill": "Climb", "against": "Climb", "effect": "HD", "character": "Ayla"}
_SAVE = ("Alex", "move save", _SHOT | {"name": "Leap"})

OPENINGS = [
    _steps(_SAVE, *_SCENE, ("Alex", "roll", _SHOT | {"target": "Goblin 1, Goblin 2, Bram"})),
    _steps(*_HEROES, ("Jude", "fight add", {"name": "Thug", "score": 5, "count": 2})),
    _steps(_SAVE, *_SCENE, ("Jude", "scene add", {"name": "Wight"}), ("Jude", "play", {})),
    _steps(*_HEROES, ("Jude", "fight add", {"name": "Overlord"})),
    _steps(
        ("Jude", "table settings", {"fudging": True}),
        *_HEROES[:2],
        ("Jude", "fight add", {"name": "Thug", "score": 6, "health": 9}),
    ),
    _steps(("Jude", "contest start", _CONTEST | _WOLF)),
    _steps(
        ("Jude", "adventure", {"file": "pass.md"}),
        *(("Jude", label, None) for label in ("Import", "Next step", "Next step", "Next step")),
    ),
    _steps(_SAVE, *_SCENE, ("Jude", "contest start", _CONTEST | {"second": "Bram"})),
    _steps(("Jude", "contest start", _CONTEST | {"second": "Wight", "manual": True})),
    _steps(
        ("Jude", "call", _CLIMB | {"who": "Ayla, Bram", "blind": True}),
        ("Jude", "call", _CLIMB | {"who": "Ayla, Bram", "secret": True, "task": "the roof"}),
        ("Bea", "table show", {}),
    ),
    _steps(
        ("Jude", "roll", _CLIMB | {"character": "Wight", "target": "Bram", "secret": True}),
        ("Alex", "roll", _CLIMB | {"character": "Ayla", "target": "Bram", "advantage": 1}),
        ("Bea", "table show", {}),
    ),
    _steps(
        ("Jude", "start", {}),
        *(("Jude", label, None) for label in ("Begin", "Stuff of Legends", "The Lamp")),
        *(("Bea", label, None) for label in ("Pick a character", "Hild")),
    ),
    _steps(
        *_SCENE,
        ("Jude", "scene add", {"name": "Wight"}),
        ("Jude", "scene add", {"name": "Ogre", "threshold": 18, "off_stage": True}),
        ("Alex", "roll", {"skill": "Climb", "character": "Ayla", "target": "Wight"}),
        ("Jude", "judge", {}),
    ),
    _steps(
        ("Jude", "scene start", {"game": "marvel"}),
        ("Jude", "scene add", {"name": "Thug", "score": 5, "count": 2}),
        ("Jude", "scene condition", {"name": "Smoke", "modifier": -2, "rounds": 2}),
        ("Jude", "judge", {}),
        ("Jude", "Start a fight", None),
    ),
]

_SECRETS = (
    ("Max", "table judge", {"member": "Jude", "change": "replace"}),
    ("Jude", "call", _CLIMB | {"who": "Ayla", "blind": True}),
    ("Bea", "roll", _CLIMB | {"character": "Bram", "secret": True, "dice": 2}),
    ("Jude", "roll", _CLIMB | {"character": "Wight", "dice": 2}),
)
_STEP_DOWN = ("Jude", "table judge", {"change": "remove"})


def _deletion(who):
    return (who, "privacy delete", {}), (who, "Delete everything", None)


def _prying(who):
    commands = ("log show", "log export", "table show", "locks show", "table export", "adventure")
    return *((who, name, {}) for name in commands), (who, "sheet show", {"character": "Wight"})


UPHEAVALS = [
    _steps(*_SECRETS, _STEP_DOWN, ("Alex", "table judge", {}), *_prying("Alex")),
    _steps(("Jude", "table link", {"channel": "annex"}), *_SECRETS),
    _steps(*_SECRETS, *_deletion("Jude"), ("Alex", "scene start", {}), *_prying("Alex")),
    _steps(*_SECRETS, _STEP_DOWN, ("Max", "table judge", {}), *_prying("Max")),
    _steps(*_deletion("Bea")),
    _steps(
        *_SECRETS,
        _STEP_DOWN,
        ("Alex", "table judge", {"member": "Bea"}),
        *_prying("Bea"),
        ("Alex", "table judge", {"member": "Jude"}),
    ),
    _steps(
        ("Jude", "table link", {"channel": "annex"}), ("Jude", "table unlink", {"channel": "annex"})
    ),
    _steps(*_SECRETS, ("Jude", "table judge", {"member": "Alex"}), _STEP_DOWN, *_prying("Alex")),
]
"""The judge changes, a channel changes tables, or a user leaves, in the middle of play."""
