"""Settings, from the environment or a `.env` file. `.env.example` explains each."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

LogLevel = Annotated[
    Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda level: str(level).upper())
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite:///legends.db", repr=False)
    backup_folder: Path | None = None
    backups_kept: int = Field(default=7, ge=0)
    log_level: LogLevel = "INFO"
    dice_emojis: bool = True
    commands_per_10_seconds: int = Field(default=30, ge=1)
    max_in_flight: int = Field(default=1000, ge=1)
    shard_count: int = Field(default=1, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    discord_api_url: str | None = Field(default=None, repr=False)
    discord_gateway_url: str | None = Field(default=None, repr=False)

    @property
    def shards(self) -> list[int]:
        """The ids of the shards that this process runs."""
        return self.shard_ids or list(range(self.shard_count))

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        token = token.strip().strip("\"'").removeprefix("Bot ")
        if not (token.isascii() and token.isprintable()):
            raise ValueError("it holds characters that no token has; copy it again")
        return token or None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, ids: object) -> object:
        return ids.strip("[]").replace(",", " ").split() if isinstance(ids, str) else ids

    @field_validator("shard_ids")
    @classmethod
    def _among_the_shards(cls, ids: list[int] | None, info: ValidationInfo) -> list[int] | None:
        count = info.data.get("shard_count", 1)
        if ids and not all(0 <= shard < count for shard in ids):
            raise ValueError(f"with a SHARD_COUNT of {count}, an id is from 0 to {count - 1}")
        return sorted(set(ids)) if ids else None

    @field_validator("discord_api_url", "discord_gateway_url")
    @classmethod
    def _an_address(cls, address: str | None, info: ValidationInfo) -> str | None:
        scheme = "http" if info.field_name == "discord_api_url" else "ws"
        if address and not address.startswith((f"{scheme}://", f"{scheme}s://")):
            raise ValueError(f"it must begin with {scheme}s:// or {scheme}://")
        return address
