"""A dictionary that asks a web API."""

import asyncio
import math
import ssl
import threading
from collections import OrderedDict
from functools import cache
from http import HTTPStatus
from urllib.parse import quote, urlsplit

from wordle_app.words.dictionaries import DictionaryError

_PLACEHOLDER = "{word}"
_MAX_REDIRECTS = 10


class HttpDictionary:
    """Looks a word up at a URL: 200 means that it is a word, and 404 that it is not.

    `{word}` in the template stands for the word in lower case. `timeout` limits the whole
    look-up, in seconds. The `cache_size` most recently used verdicts are remembered.
    """

    def __init__(self, url_template: str, *, timeout: float = 3.0, cache_size: int = 1024) -> None:
        if _PLACEHOLDER not in url_template:
            raise ValueError(f"url_template must contain {_PLACEHOLDER}, where the word goes")
        address = urlsplit(url_template)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("url_template must start with http:// or https:// and a host name")
        if not 0 < timeout < math.inf:
            raise ValueError(f"timeout must be a positive number of seconds, not {timeout!r}")
        if cache_size < 0:
            raise ValueError(f"cache_size must be 0 or more, not {cache_size!r}")
        self._url_template = url_template
        self._timeout = timeout
        self._cache_size = cache_size
        self._verdicts: OrderedDict[str, bool] = OrderedDict()
        # Not an asyncio lock: that would tie the dictionary to one event loop.
        self._lock = threading.Lock()

    async def contains(self, word: str) -> bool:
        word = word.lower()
        with self._lock:
            if word in self._verdicts:
                self._verdicts.move_to_end(word)
                return self._verdicts[word]
        status = await self._status(self._url_template.replace(_PLACEHOLDER, quote(word, safe="")))
        if status not in (HTTPStatus.OK, HTTPStatus.NOT_FOUND):
            raise DictionaryError(f"The dictionary answered with status {status}")
        verdict = status == HTTPStatus.OK
        with self._lock:
            self._verdicts[word] = verdict
            while len(self._verdicts) > self._cache_size:
                self._verdicts.popitem(last=False)
        return verdict

    async def _status(self, url: str) -> int:
        import httpx

        # The messages leave out the URL, which holds the guess and maybe an API key.
        try:
            context = await asyncio.to_thread(_ssl_context)
            async with (
                # httpx's own time-out starts again with every byte and every redirect.
                asyncio.timeout(self._timeout),
                # A client's connections belong to one event loop, so none is kept.
                httpx.AsyncClient(
                    verify=context,
                    timeout=None,
                    follow_redirects=True,
                    max_redirects=_MAX_REDIRECTS,
                ) as client,
                # Streaming leaves the body unread, however large it is.
                client.stream("GET", url) as response,
            ):
                return response.status_code
        except TimeoutError as error:
            raise DictionaryError(
                f"The dictionary did not answer within {self._timeout:g} s"
            ) from error
        except Exception as error:  # A malformed redirect raises more than httpx's own errors.
            raise DictionaryError(
                f"The dictionary could not be reached ({type(error).__name__})"
            ) from error


@cache
def _ssl_context() -> ssl.SSLContext:
    """Shared, because loading the certificates costs more than the rest of a look-up."""
    import httpx

    return httpx.create_ssl_context()
