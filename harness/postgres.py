"""Throwaway databases on the PostgreSQL server that TEST_POSTGRES_URL names."""

import os
import uuid
from contextlib import asynccontextmanager

import psycopg
import sqlalchemy as sa

SERVER = os.environ.get("TEST_POSTGRES_URL")


@asynccontextmanager
async def connected(url):
    async with await psycopg.AsyncConnection.connect(url, autocommit=True) as connection:
        yield connection


async def column(url, query):
    """The first value of each row."""
    async with connected(url) as connection:
        return [row[0] async for row in await connection.execute(query)]


@asynccontextmanager
async def new_database():
    """The address of an empty database, which is dropped afterwards."""
    name = f"legends_test_{uuid.uuid4().hex}"
    async with connected(SERVER) as server:
        await server.execute(f"CREATE DATABASE {name}")
    try:
        yield sa.make_url(SERVER).set(database=name).render_as_string(hide_password=False)
    finally:
        async with connected(SERVER) as server:
            await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
