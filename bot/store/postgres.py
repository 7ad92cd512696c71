"""Connecting to PostgreSQL. An address's options are libpq's, but for a few that providers add."""

import os
import re
import ssl
from collections.abc import Mapping
from typing import Any, TypeVar
from urllib.parse import unquote

import certifi
import psycopg
import sqlalchemy as sa
from psycopg.abc import PQGen

T = TypeVar("T")

_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_YES, _NO = ("true", "1", "yes", "on"), ("false", "0", "no", "off")
_MODE_NAMES = {mode: mode for mode in _SSL_MODES} | {"no-verify": "require"}
_SSL_SPELLINGS: dict[str, Mapping[str, str | None]] = {
    "sslmode": _MODE_NAMES,
    "ssl": _MODE_NAMES | dict.fromkeys(_YES, "require") | dict.fromkeys(_NO, "disable"),
    "requiressl": {"1": "require", "0": None},
    "sslaccept": {"strict": "verify-full", "accept_invalid_certs": None},
}
"""Each way to ask for TLS, and the `sslmode` that each of its values means."""

_CACHE_SIZES = ("statement_cache_size", "prepared_statement_cache_size")
_FOR_OTHER_CLIENTS = (
    *("pgbouncer", "pool_mode", *_CACHE_SIZES),
    *("connection_limit", "pool_timeout", "socket_timeout", "supa", "workaround", "uselibpqcompat"),
)
_HOST_AND_PORT = re.compile(r"(\[.*\]|[^:/]*):(\d+)")


class Connection(psycopg.Connection[Any]):
    patience: float | None = None
    """Seconds after which a silent server is given up. Its own timeouts cannot cover that."""

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError:
            if self.info.transaction_status is psycopg.pq.TransactionStatus.ACTIVE:
                self.close()
            raise


def connect(arguments: Mapping[str, Any], patience: float | None) -> Connection:
    connection = Connection.connect(**arguments)
    connection.patience = patience
    return connection


def arguments_for(url: sa.URL, connect_seconds: float) -> dict[str, Any]:
    """For `connect`. A `ValueError` names an option, and repeats no value that may be a secret."""
    options = _as_options(url)
    _settle_tls(options)
    pooled = _is_pooled(options)
    if options.get("connect_timeout", "0") == "0":
        options["connect_timeout"] = str(connect_seconds)
    if (schema := options.pop("schema", "public")) != "public":
        options.setdefault("search_path", '"' + schema.replace('"', '""') + '"')

    # The rest are the server's settings. It refuses an unknown one, such as a misspelt sslmode.
    known = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}
    for name in [name for name in options if name not in known]:
        setting = re.sub(r"[\\\s]", r"\\\g<0>", f"{name}={options.pop(name)}")
        if name not in _FOR_OTHER_CLIENTS:
            options["options"] = f"{options.get('options', '')} -c {setting}".lstrip()

    # A pooler may give each transaction another session, where no prepared statement exists.
    return {**options, "client_encoding": "UTF8", "prepare_threshold": None if pooled else 2}


def _as_options(url: sa.URL) -> dict[str, str]:
    """The whole address. As in libpq, an option wins over the part that says the same."""
    parts = {
        "host": unquote(url.host or ""),
        "port": url.port,
        "user": url.username,
        "password": url.password,
        "dbname": url.database,
    }
    options = {name: str(part) for name, part in parts.items() if part}
    for name, values in url.normalized_query.items():
        options[name] = ",".join(values) if name == "host" else values[-1]
    if hosts := options.get("host"):
        found = [(host, _HOST_AND_PORT.fullmatch(host)) for host in hosts.split(",")]
        options["host"] = ",".join((m[1] if m else host).strip("[]") for host, m in found)
        if any(m for _, m in found):
            options["port"] = ",".join(m[2] if m else options.get("port", "") for _, m in found)
    return options


def _settle_tls(options: dict[str, str]) -> None:
    """Where two spellings disagree, the stricter holds."""
    root = options.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    # Anyone can get a certificate from a public authority, so its name must be checked too.
    modes: list[str | None] = ["verify-full"] if root == "system" else []
    for name, meanings in _SSL_SPELLINGS.items():
        if name in options:
            if (value := options.pop(name).lower()) not in meanings:
                raise ValueError(f"{name} must be one of {', '.join(meanings)}")
            modes.append(meanings[value])
    if asked := [mode for mode in modes if mode]:
        options["sslmode"] = max(asked, key=_SSL_MODES.index)
    users_own = os.path.expanduser("~/.postgresql/root.crt")  # noqa: PTH111 (there may be no home)
    no_root = not (root or os.access(users_own, os.R_OK))
    if options.get("sslmode") == "verify-full" and (root == "system" or no_root):
        # The OpenSSL that comes with psycopg does not know where this machine keeps them.
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()


def _is_pooled(options: Mapping[str, str]) -> bool:
    if "pgbouncer" in options:
        return options["pgbouncer"].lower() not in _NO
    return (
        "pooler" in options.get("host", "")
        or options.get("port") in ("6432", "6543")
        or options.get("pool_mode") == "transaction"
        or "0" in map(options.get, _CACHE_SIZES)
    )
