"""Settings, from the environment or a `.env` file. `.env.example` explains each."""

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    database_url: str = Field("sqlite:///legends.db", repr=False)
    commands_per_10_seconds: int = Field(30, ge=1)
    max_in_flight: int = Field(1000, ge=1)
    shard_count: int = Field(1, ge=1)
