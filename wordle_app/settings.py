"""Every setting, read from the environment and checked."""

import os
import re
import unicodedata
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import platformdirs

from wordle_app.rules.language import bundled_codes

APP_NAME = "wordle-app"
DEFAULT_PORTS = {"http": 80, "https": 443}

_NO, _YES = ("0", "false", "no", "off"), ("1", "true", "yes", "on")
_HOST = re.compile(r"[\w.:-]+", re.ASCII)
_ENCODE_PASSWORD = "In a password, write @ as %40, / as %2F, ? as %3F and # as %23"


class SettingError(ValueError):
    """The program can't run as it is set up. The message is one line that names the cause."""


@dataclass(frozen=True)
class Limits:
    """Each field is set by `WORDLE_LIMIT_<FIELD>`. The defaults fit a school on one address."""

    message_bytes: int = 16_384
    events_per_second: int = 40
    players_per_hour: int = 3_000
    challenges_per_hour: int = 1_000
    rooms_per_hour: int = 200
    groups_per_hour: int = 200
    wrong_codes_per_hour: int = 200


@dataclass(frozen=True)
class Settings:
    title: str
    data_dir: Path
    build_dir: Path
    database_url: str
    database_setting: str
    """The variable that chose the database, to name in errors."""
    redis_url: str | None
    public_url: str | None
    proxy_hops: int
    languages: tuple[str, ...]
    """The codes of those on offer. The first is the default."""
    languages_dir: Path | None
    guesses: int
    """The rows of a player who hasn't chosen."""
    family_safe: bool
    answers_file: Path | None
    wordnet_dir: Path | None
    limits: Limits


@cache
def settings() -> Settings:
    """This process's settings. Relative paths are fixed by the first call."""
    return read_settings(os.environ)


def pin_paths(environ: MutableMapping[str, str]) -> None:
    """Write the paths back as absolute ones, for processes that start in another folder."""
    current = settings()
    values = {
        "WORDLE_DATA_DIR": current.data_dir,
        "WORDLE_DATABASE_URL": current.database_url,
        "WORDLE_LANGUAGES_DIR": current.languages_dir,
        "WORDLE_ANSWERS_FILE": current.answers_file,
        "WORDLE_WORDNET_DIR": current.wordnet_dir,
    }
    environ.update({name: str(value) for name, value in values.items() if _given(environ, name)})


def _given(environ: Mapping[str, str], name: str) -> bool:
    return bool(environ.get(name, "").strip())


def read_settings(environ: Mapping[str, str]) -> Settings:
    env = {name: value.strip() for name, value in environ.items() if _given(environ, name)}
    data_dir = _path(env, "WORDLE_DATA_DIR") or platformdirs.user_data_path(APP_NAME, False)
    database_url = _database_url(env)
    public_url = _public_url(env)
    wordnet_dir = _path(env, "WORDLE_WORDNET_DIR")
    if wordnet_dir and not os.access(wordnet_dir / "index.noun", os.R_OK):
        raise SettingError(f"WORDLE_WORDNET_DIR: there is no WordNet index.noun in {wordnet_dir}")
    # The server itself speaks only HTTP, so an HTTPS address means that a proxy is in front.
    behind_proxy = bool(public_url and public_url.startswith("https:"))
    return Settings(
        title=_title(env),
        data_dir=data_dir,
        build_dir=_path(env, "WORDLE_BUILD_DIR") or platformdirs.user_cache_path(APP_NAME, False),
        database_url=database_url or _sqlite_url(data_dir / "wordle.db"),
        database_setting="WORDLE_DATABASE_URL" if database_url else "WORDLE_DATA_DIR",
        redis_url=_redis_url(env),
        public_url=public_url,
        proxy_hops=_number(env, "WORDLE_PROXY_HOPS", int(behind_proxy), least=0),
        languages=_languages(env),
        languages_dir=_path(env, "WORDLE_LANGUAGES_DIR"),
        guesses=int(_one_of(env, "WORDLE_GUESSES", ("5", "6"))),
        family_safe=_one_of(env, "WORDLE_FAMILY_SAFE", _NO + _YES) in _YES,
        answers_file=_path(env, "WORDLE_ANSWERS_FILE"),
        wordnet_dir=wordnet_dir,
        limits=_limits(env),
    )


def _path(env: Mapping[str, str], name: str) -> Path | None:
    return _absolute(env[name], name) if name in env else None


def _absolute(path: str, name: str) -> Path:
    try:
        return Path(path).expanduser().resolve()
    except (OSError, RuntimeError, ValueError) as error:
        raise SettingError(f"{name}: that path can't be used: {error}") from None


def _number(env: Mapping[str, str], name: str, default: int, least: int) -> int:
    text = env.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) <= 9 and int(text) >= least):
        raise SettingError(
            f"{name} must be a whole number from {least} to 999999999, not {text[:20]!r}"
        )
    return int(text)


def _one_of(env: Mapping[str, str], name: str, choices: tuple[str, ...]) -> str:
    """The first choice is the default."""
    text = env.get(name, choices[0]).lower()
    if text not in choices:
        raise SettingError(f"{name} must be one of {', '.join(choices)}, not {text[:20]!r}")
    return text


def _languages(env: Mapping[str, str]) -> tuple[str, ...]:
    own: list[str] = []
    if folder := _path(env, "WORDLE_LANGUAGES_DIR"):
        own = sorted(file.parent.name for file in folder.glob("*/language.toml"))
        if not own or not all(re.fullmatch("[a-z]{2,3}(-[a-z]{1,4})?", code) for code in own):
            raise SettingError(
                "WORDLE_LANGUAGES_DIR must hold a folder for each language, named by its code, "
                "with a language.toml in it"
            )
    known = (*bundled_codes(), *own)
    codes = env.get("WORDLE_LANGUAGES", "").lower().replace(",", " ").split() or known
    if unknown := [code for code in codes if code not in known]:
        raise SettingError(
            f"WORDLE_LANGUAGES: there is no language {unknown[0][:20]!r}. Use {', '.join(known)}"
        )
    return tuple(dict.fromkeys(codes))


def _limits(env: Mapping[str, str]) -> Limits:
    least = {"message_bytes": 4096}  # below this, the page's own messages wouldn't fit
    return Limits(
        **{
            name: _number(
                env, f"WORDLE_LIMIT_{name.upper()}", getattr(Limits, name), least.get(name, 1)
            )
            for name in (field.name for field in fields(Limits))
        }
    )


def _title(env: Mapping[str, str]) -> str:
    title = env.get("WORDLE_TITLE", "Wordle")
    # Not `isprintable`, which refuses the joiners that emoji and Persian are written with.
    unfit = {"Cc", "Cs", "Zl", "Zp"}.intersection(map(unicodedata.category, title))
    if len(title) > 60 or unfit:
        raise SettingError("WORDLE_TITLE must be one line of at most 60 characters")
    return title


def _database_url(env: Mapping[str, str]) -> str | None:
    # The value may hold a password, so no message repeats it.
    if "WORDLE_DATABASE_URL" not in env:
        return None
    scheme, _, rest = env["WORDLE_DATABASE_URL"].partition("://")
    if scheme.partition("+")[0] in ("postgres", "postgresql") and rest:
        if rest.count("@") > 1:  # the password's end would be taken for the host, and logged
            raise SettingError(f"WORDLE_DATABASE_URL has more than one @. {_ENCODE_PASSWORD}")
        return f"postgresql+psycopg://{rest}"
    if scheme == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
        return _sqlite_url(_absolute(unquote(rest[1:]), "WORDLE_DATABASE_URL"))
    raise SettingError(
        "WORDLE_DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///file"
    )


def _sqlite_url(file: Path) -> str:
    return "sqlite:///" + str(file).replace("%", "%25").replace("?", "%3F")


def _redis_url(env: Mapping[str, str]) -> str | None:
    if (url := env.get("REFLEX_REDIS_URL")) is None:
        return None
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise SettingError("REFLEX_REDIS_URL must start with redis://, rediss:// or unix://")
    # Otherwise part of a password would be taken for the port, and logged.
    problem = SettingError(f"REFLEX_REDIS_URL can't be read as an address. {_ENCODE_PASSWORD}")
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:
        raise problem from None
    if parts.netloc and "@" in parts.path + parts.query + parts.fragment:
        raise problem
    return url


def _public_url(env: Mapping[str, str]) -> str | None:
    """The site's origin, written as browsers send it."""
    if "WORDLE_PUBLIC_URL" not in env:
        return None
    problem = SettingError(
        "WORDLE_PUBLIC_URL must be a site's address with no path, such as https://words.example.org"
    )
    try:
        url = urlsplit(env["WORDLE_PUBLIC_URL"])
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError:
        raise problem from None
    extras = url.path.strip("/") or url.query or url.fragment or url.username
    if url.scheme not in DEFAULT_PORTS or not _HOST.fullmatch(host) or extras:
        raise problem
    host = f"[{host}]" if ":" in host else host
    return f"{url.scheme}://{host}" + (
        "" if port in (None, DEFAULT_PORTS[url.scheme]) else f":{port}"
    )
