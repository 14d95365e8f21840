"""The host's settings, from the environment or `.env`."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    WebsocketUrl,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import SetupError

__all__ = ["BACKUP_DAYS", "PREFIX", "Settings", "load_settings"]

PREFIX = "PARLOUR_"
TOKEN = "DISCORD_TOKEN"
ENV_FILE = ".env"
THIS_MACHINE = "127.0.0.1"
BACKUP_DAYS = 3
"""For how many days a daily backup is kept, and with it whatever has been erased since."""


def bare_token(pasted: str) -> str:
    """A token without the quotes, the spaces or the `Bot` of an HTTP header that people paste with it."""
    words = pasted.strip().strip("\"'“”").split()
    return "".join(words[1:] if words and words[0].lower() == "bot" else words)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr = Field(SecretStr(""), validation_alias=TOKEN)
    database_url: str = "sqlite+aiosqlite:///data/parlour.db"
    backup_days: int = Field(BACKUP_DAYS, ge=0, le=365)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    thinkers: int = Field(1, ge=1, le=64)
    painters: int = Field(1, ge=1, le=64)
    metrics_port: int | None = Field(None, ge=1, le=65535)
    metrics_host: str = THIS_MACHINE
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    api_url: HttpUrl | None = None
    gateway_url: WebsocketUrl | None = None
    calls_a_second: int = Field(50, ge=1)

    @field_validator("token", mode="before")
    @classmethod
    def _bare_token(cls, token: str | SecretStr) -> str:
        return bare_token(token if isinstance(token, str) else token.get_secret_value())

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.strip().upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _comma_separated(cls, ids: Any) -> Any:
        return ids.replace(",", " ").split() if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if any(shard not in range(self.shard_count or 0) for shard in self.shard_ids or ()):
            raise ValueError(f"{PREFIX}SHARD_IDS must be from 0 to one less than {PREFIX}SHARD_COUNT")
        return self

    @property
    def is_only_process(self) -> bool:
        return self.shard_ids is None


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        name = f"{PREFIX}{fault['loc'][0]}: ".upper() if fault["loc"] else ""
        raise SetupError(f"{name}{fault['msg'].removeprefix('Value error, ')}.") from error
    except UnicodeError as error:
        raise SetupError(".env is not UTF-8 text. Save it again as UTF-8.") from error
    except OSError as error:
        raise SetupError(f"Cannot read .env: {error.strerror}.") from error
