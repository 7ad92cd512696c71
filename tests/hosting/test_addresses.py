"""DATABASE_URL as hosted PostgreSQL services hand it out."""

from functools import partial
from pathlib import Path

import pytest
import sqlalchemy as sa

from bot.store import facts
from bot.store.database import Database
from bot.store.engines import StoreError, parse_url, postgres_arguments
from bot.store.migrate import migrate
from harness import postgres

FAR = "postgresql://u:p@db.example.com/legends"
"""Only ever translated. Nothing connects to it."""
ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture(autouse=True)
def _no_settings_of_the_developers(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("PGSSLROOTCERT", "PGSSLMODE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
async def server(postgres_url, tmp_path, monkeypatch):
    """An address with no options, of a server whose certificate is in ca.pem."""
    query = "SELECT pg_read_file(setting) FROM pg_settings WHERE name = 'ssl_cert_file'"
    if await postgres.column(postgres_url, "SHOW ssl") != ["on"]:
        pytest.skip("needs a server with TLS: run it under .ci/with-postgres")
    (tmp_path / "ca.pem").write_text(*await postgres.column(postgres_url, query))
    monkeypatch.chdir(tmp_path)
    return postgres_url.partition("?")[0].replace("127.0.0.1", "localhost")


def translated(address):
    return postgres_arguments(parse_url(address))


async def ask(address, question):
    """The answer to a query, from a database that has been created and written to."""
    database = Database(address)
    try:
        await migrate(database.url)
        await database.write(1, partial(facts.remember, name="note", value="written"))
        assert await database.read(partial(facts.recall, name="note")) == "written"
        return await database.read(lambda db: db.scalar(sa.text(question)))
    finally:
        await database.close()


@pytest.mark.parametrize(
    ("query", "mode"),
    [
        ("", None),
        ("ssl=true", "require"),
        ("ssl=verify-ca", "verify-ca"),
        ("ssl=false", "disable"),
        ("requiressl=1", "require"),
        ("sslmode=no-verify", "require"),
        ("ssl=false&sslmode=require", "require"),
        ("ssl=true&sslmode=prefer", "require"),
        ("sslaccept=strict", "verify-full"),
        ("sslmode=require&sslrootcert=system", "verify-full"),
    ],
)
def test_tls_is_never_weaker_than_any_option_asks(query, mode):
    assert translated(f"{FAR}?{query}").get("sslmode") == mode


def test_a_users_own_authority_is_trusted_in_place_of_the_machines(tmp_path):
    assert (
        "CERTIFICATE" in Path(translated(f"{FAR}?sslmode=verify-full")["sslrootcert"]).read_text()
    )
    (tmp_path / ".postgresql").mkdir()
    (tmp_path / ".postgresql/root.crt").touch()
    assert "sslrootcert" not in translated(f"{FAR}?sslmode=verify-full")


@pytest.mark.parametrize("name", ["sslmode", "ssl", "sslaccept", "requiressl"])
def test_an_unknown_wish_for_tls_is_refused_by_name(name):
    with pytest.raises(StoreError, match=name) as refusal:
        translated(f"{FAR}?{name}=sesame")
    assert "sesame" not in str(refusal.value)


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("postgres://u:p%40%2B%26@a:1,b:2/x", {"host": "a,b", "port": "1,2", "password": "p@+&"}),
        ("postgres://u@server:p@a/x", {"host": "a", "user": "u@server"}),
        ("postgres://u:p,q@a/x", {"host": "a", "password": "p,q"}),
        ("postgres://u@/x?host=a:1&host=b:2", {"host": "a,b", "port": "1,2"}),
        ("postgres://u@[::1]:1,b/x", {"host": "::1,b", "port": "1,"}),
        ("postgres://u@[::1]:7/x", {"host": "::1", "port": "7"}),
        ("postgres://u@%2Fvar%2Frun/x", {"host": "/var/run"}),
        ("postgres://u@localhost/x?host=/cloudsql/a:b:c", {"host": "/cloudsql/a:b:c"}),
        ("postgres://u@a/x?hostaddr=192.0.2.1&dbname=y", {"hostaddr": "192.0.2.1", "dbname": "y"}),
    ],
)
def test_hosts_are_read_as_libpq_reads_them(address, expected):
    assert translated(address).items() >= expected.items()


@pytest.mark.parametrize(
    ("address", "pooled"),
    [
        (FAR, False),
        (f"{FAR}?pgbouncer=true", True),
        (f"{FAR}?pool_mode=transaction", True),
        (f"{FAR}?statement_cache_size=0", True),
        (f"{FAR}?prepared_statement_cache_size=0", True),
        ("postgres://u@one-pooler.example.com/x", True),
        ("postgres://u@db.example.com:6543/x", True),
        ("postgres://u@db.example.com:6543/x?pgbouncer=false", False),
    ],
)
def test_a_pooler_is_recognised(address, pooled):
    assert (translated(address)["prepare_threshold"] is None) == pooled


@pytest.mark.parametrize("password", ["open@sesame", "open@ses/sesame"])
def test_part_of_a_password_is_never_taken_for_the_host(password):
    with pytest.raises(StoreError, match="%40") as refusal:
        parse_url(f"postgresql://u:{password}@db.example.com/x")
    assert "sesame" not in str(refusal.value)


def test_the_time_to_connect_is_the_addresss_unless_that_is_for_ever():
    assert translated(f"{FAR}?connect_timeout=30")["connect_timeout"] == "30"
    assert translated(f"{FAR}?connect_timeout=0")["connect_timeout"] == "10"


@pytest.mark.parametrize("scheme", ["postgresql", "postgres", "postgresql+asyncpg"])
async def test_the_password_may_come_from_the_environment(server, monkeypatch, scheme):
    url = sa.make_url(server)
    monkeypatch.setenv("PGPASSWORD", url.password)
    address = f"{scheme}://{url.username}@{url.host}:{url.port}/{url.database}"
    assert await ask(address, "SELECT current_database()") == url.database


@pytest.mark.parametrize(
    "query",
    [
        *("sslmode=require", "ssl=true", "requiressl=1", "sslmode=no-verify"),
        "sslmode=require&channel_binding=require&require_auth=scram-sha-256",
        "sslmode=verify-ca&sslrootcert=ca.pem&sslnegotiation=postgres",
        "sslaccept=strict&sslrootcert=ca.pem&hostaddr=127.0.0.1",
        "sslmode=require&ssl_min_protocol_version=TLSv1.2&ssl_max_protocol_version=TLSv1.3",
    ],
)
async def test_a_connection_is_encrypted_when_the_address_asks(server, query):
    assert await ask(f"{server}?{query}", ENCRYPTED)


@pytest.mark.parametrize("query", ["sslmode=verify-full", "sslrootcert=system"])
async def test_with_no_authority_named_this_machines_are_trusted(server, monkeypatch, query):
    with pytest.raises(StoreError, match=r"certificate verify failed.*sslrootcert=<file>"):
        await ask(f"{server}?{query}", ENCRYPTED)
    monkeypatch.setenv("SSL_CERT_FILE", "ca.pem")
    assert await ask(f"{server}?{query}", ENCRYPTED)


@pytest.mark.parametrize(
    ("query", "question", "answer"),
    [
        (
            "channel_binding=prefer&connect_timeout=15&keepalives=1&keepalives_idle=30"
            "&keepalives_interval=5&keepalives_count=3&tcp_user_timeout=9000&gssencmode=prefer"
            "&sslcompression=0&sslsni=1&sslcertmode=allow&client_encoding=LATIN1&hostaddr=127.0.0.1"
            "&target_session_attrs=read-write&load_balance_hosts=random&replication=false"
            "&gssdelegation=0&max_protocol_version=3.0&krbsrvname=postgres&gsslib=gssapi"
            "&passfile=none&sslpassword=none&sslkeylogfile=keys",
            "SHOW client_encoding",
            "UTF8",
        ),
        ("options=-c%20work_mem%3D9MB&timezone=UTC", "SHOW work_mem", "9MB"),
        ("datestyle=ISO,%20DMY", "SHOW datestyle", "ISO, DMY"),
        ("application_name=dice", "SHOW application_name", "dice"),
        ("fallback_application_name=dice", "SHOW application_name", "dice"),
        (
            "pgbouncer=true&connection_limit=1&schema=public&supa=base-pooler.x&pool_timeout=5"
            "&socket_timeout=5&workaround=supabase-pooler.vercel&uselibpqcompat=true"
            "&pool_mode=transaction&statement_cache_size=0&prepared_statement_cache_size=0",
            "SELECT count(*) FROM pg_prepared_statements",
            0,
        ),
    ],
)
async def test_a_server_takes_the_options(server, query, question, answer):
    assert await ask(f"{server}?{query}", question) == answer


async def test_the_tables_go_into_the_schema_that_is_named(server):
    async with postgres.connected(server) as db:
        await db.execute('CREATE SCHEMA "Our games"')
    where = "SELECT schemaname FROM pg_tables WHERE tablename = 'records'"
    assert await ask(f"{server}?schema=Our%20games", where) == "Our games"


async def test_several_hosts_are_tried_in_order(server, tmp_path):
    port = sa.make_url(server).port
    assert await ask(f"{server}?host={tmp_path}&host=localhost:{port}", "SHOW port") == str(port)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=disable&channel_binding=require", "channel binding"),
        ("require_auth=md5", "authentication method"),
        ("sslmode=verify-ca", "root certificate"),
        ("sslmode=verify-full&sslrootcert=lost.pem", "lost.pem"),
        ("sslmode=verify-full&sslrootcert=ca.pem&host=127.0.0.1", "does not match host name"),
        ("sslmod=require", "sslmod"),
        ("connect_timeout=soon", "connect_timeout"),
        ("target_session_attrs=mine", "target_session_attrs"),
    ],
)
async def test_a_server_that_cannot_do_what_is_asked_is_not_used(server, query, cause):
    with pytest.raises(StoreError, match=cause):
        await ask(f"{server}?{query}", "SELECT 1")
