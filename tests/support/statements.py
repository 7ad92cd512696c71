"""A pytest plugin that knows which SQL each test runs, and so which tests PostgreSQL needs.

`--choose-for-postgres FILE` lists the tests marked `postgres`, and a few short ones that between
them run every statement that any test ran. `pytest @FILE` runs that list.
"""

import hashlib
from collections import Counter
from pathlib import Path

import pytest
import sqlalchemy as sa

_PROPERTY = "statements"


class _Compiled:
    """One cache of compiled statements for all engines, since each test makes new engines."""

    def __init__(self):
        self._by_key = {}
        self.used = Counter()

    def get(self, key):
        dialect, *statement = key
        compiled = self._by_key.get((type(dialect), *statement))
        if compiled is not None:
            self.used[compiled.string] += 1
        return compiled

    def __setitem__(self, key, compiled):
        dialect, *statement = key
        self._by_key[type(dialect), *statement] = compiled
        self.used[compiled.string] += 1


class _Chooser:
    def __init__(self, file):
        self._file = file
        self._marked, self._statements = set(), {}

    def pytest_runtest_logreport(self, report):
        if "postgres" in report.keywords:
            self._marked.add(report.nodeid)
        if statements := dict(report.user_properties).get(_PROPERTY):
            self._statements[report.nodeid] = statements

    def pytest_sessionfinish(self):
        chosen = sorted({*self._marked, *cover(self._statements, self._marked)})
        self._file.write_text("\n".join(chosen), encoding="utf-8")


def cover(statements, chosen):
    """Further tests that run all that the `chosen` do not, the most for their length first."""
    left = {each for counts in statements.values() for each in counts}
    left = left.difference(*(statements.get(test, ()) for test in chosen))

    def worth(test):
        return len(left.intersection(statements[test])) / sum(statements[test].values())

    while left:
        best = max(sorted(statements), key=worth)
        left.difference_update(statements[best])
        yield best


def pytest_addoption(parser):
    parser.addoption("--choose-for-postgres", type=Path, metavar="FILE", help="write a list")


def pytest_configure(config):
    file = config.getoption("choose_for_postgres")
    if file and not hasattr(config, "workerinput"):
        config.pluginmanager.register(_Chooser(file))


def pytest_itemcollected(item):
    if "postgres_url" in item.fixturenames:
        item.add_marker("postgres")


@pytest.fixture(scope="session")
def compiled():
    cache = _Compiled()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sa.Engine, "_execution_options", sa.util.immutabledict(compiled_cache=cache))
        yield cache


@pytest.fixture(autouse=True)
def _note_statements(request, compiled):
    compiled.used.clear()
    yield
    if request.config.getoption("choose_for_postgres") and "database_url" in request.fixturenames:
        counts = {_digest(text): times for text, times in compiled.used.items()}
        request.node.user_properties.append((_PROPERTY, counts))


def _digest(text):
    return hashlib.sha256(text.encode()).hexdigest()[:12]
