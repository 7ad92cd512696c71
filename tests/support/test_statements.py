"""Choosing the tests that PostgreSQL repeats."""

from tests.support.statements import cover

STATEMENTS = {
    "long": {"select": 90, "insert": 9, "update": 1},
    "reads": {"select": 2},
    "writes": {"select": 1, "insert": 1},
    "deletes": {"select": 5, "delete": 1},
}


def test_short_tests_go_first_until_every_statement_is_run():
    assert list(cover(STATEMENTS, ())) == ["writes", "deletes", "long"]


def test_what_a_marked_test_runs_is_not_run_again():
    assert list(cover(STATEMENTS, {"long", "runs no SQL"})) == ["deletes"]
