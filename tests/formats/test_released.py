"""Files that release 1.0.0 read rightly, each beside the plain text of what it gave."""

import pytest

from bot.formats import read_sheets, read_text

INES = "Name: Ines\nThreshold: 14\n"
COLUMN = "Name,Ines\nThreshold,14\n"
OX = "Name: Ox\nGame: Marvel\nHealth: 3\nBrawl 4\n"


@pytest.mark.parametrize(
    ("file", "plain"),
    [
        (f"{INES}Move: Flying kick", f"{INES}Note: Move: Flying kick"),
        ("Name,Threshold,Move\nInes,14,walks", f"{INES}Note: Move: walks"),
        (
            f"{INES}Moves: quietly\nClimb 3 (ropes)",
            f"{INES}Climb 3\nNote: Climb: ropes\nNote: Moves: quietly",
        ),
        (f"{INES}Moves:\nKick 3\nHair: Grey", f"{INES}Kick 3\nNote: Hair: Grey"),
        (f"{INES}Skill, Rank\n- Climb, 4\n2. Swim, 1", f"{INES}Climb 4, Swim 1"),
        (f"{COLUMN}Skill,Rank,Notes\nClimb,4,ropes", f"{INES}Climb 4 (ropes)"),
        (f"{COLUMN}Skill,Rank,Threshold\nWeapons,2,11", f'{INES}"Weapons" 2 (Threshold 11)'),
        ("Name,Skill,Rank,Threshold,Health\nInes,Climb,4,14,5", f"{INES}Climb 4\nHealth: 5"),
        (
            "Name,Skill,Rank,Skill Threshold,Threshold\nInes,Climb,4,14,14",
            f"{INES}Climb 4 (Threshold 14)",
        ),
        (f"{OX}Modifiers:\nRecovery: 1 defense", f'{OX}"Recovery" +1 defense'),
        (
            "Name,Ox\nHealth,3\nBrawl,4\nModifier,Bonus,Kind,Used with\nClaws,2,offense,Brawl",
            f"{OX}Claws +2 offense (Brawl)",
        ),
    ],
)
def test_a_file_reads_as_it_did(file, plain):
    assert read_sheets(file.encode(), "sheet.txt").sheets == read_text(plain).sheets
