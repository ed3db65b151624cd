import asyncio
import contextlib
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordle_app.words import Dictionary, DictionaryError, HttpDictionary


class Api(ThreadingHTTPServer):
    """A dictionary on loopback. `replies` maps a word to a status, a redirect or a fault."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.template = f"http://127.0.0.1:{self.server_port}/{{word}}"
        self.replies = {"crane": 200, "slate": 200}
        self.asked = []
        self.closing = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        word = self.path[1:]
        self.server.asked.append(word)
        match self.server.replies.get(word, 404):
            case int(status):
                self.send_response(status)
                self.end_headers()
            case "hang":
                self.server.closing.wait()
            case "hang up":
                pass
            case "trickle":
                with contextlib.suppress(ConnectionError):
                    self.wfile.write(b"HTTP/1.1 200 OK\r\nSlow: ")
                    while not self.server.closing.wait(0.02):
                        self.wfile.write(b"x")
            case "endless body":
                self.send_response(200)
                self.end_headers()
                self.server.closing.wait()
            case location:
                self.send_response(302)
                self.send_header("Location", location)
                self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def api():
    with Api() as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.closing.set()
        server.shutdown()
        thread.join()


async def test_200_is_a_word_and_404_is_not_and_both_are_remembered(api):
    dictionary = HttpDictionary(api.template)
    assert isinstance(dictionary, Dictionary)
    for _ in range(2):
        assert await dictionary.contains("CRANE") is True
        assert await dictionary.contains("ZZZZZ") is False
    assert api.asked == ["crane", "zzzzz"]


async def test_the_word_is_quoted_and_other_braces_are_left_alone(api):
    await HttpDictionary(api.template + "?q={other}").contains("A/É ?")
    assert api.asked == ["a%2F%C3%A9%20%3F?q={other}"]


async def test_redirects_are_followed(api):
    api.replies |= {"moved": "/crane", "gone": "/zzzzz"}
    dictionary = HttpDictionary(api.template)
    assert await dictionary.contains("MOVED") is True
    assert await dictionary.contains("GONE") is False


@pytest.mark.parametrize("reply", [204, 401, 429, 500, 503, "hang up", "/crane", "http://["])
async def test_a_failure_is_an_error_and_is_not_remembered(api, reply):
    dictionary = HttpDictionary(api.template)
    api.replies["crane"] = reply
    with pytest.raises(DictionaryError) as error:
        await dictionary.contains("CRANE")
    assert "crane" not in str(error.value).lower()
    api.replies["crane"] = 200
    assert await dictionary.contains("CRANE") is True


@pytest.mark.parametrize("reply", ["hang", "trickle"])
async def test_the_time_out_covers_the_whole_look_up(api, reply):
    api.replies["crane"] = reply
    with pytest.raises(DictionaryError, match=r"within 0\.2 s"):
        await HttpDictionary(api.template, timeout=0.2).contains("CRANE")


async def test_the_body_is_not_waited_for(api):
    api.replies["crane"] = "endless body"
    assert await HttpDictionary(api.template).contains("CRANE") is True


async def test_a_refused_connection_is_an_error():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        dictionary = HttpDictionary(f"http://127.0.0.1:{not_listening.getsockname()[1]}/{{word}}")
        with pytest.raises(DictionaryError, match="could not be reached"):
            await dictionary.contains("CRANE")


async def test_the_least_recently_used_word_is_forgotten(api):
    dictionary = HttpDictionary(api.template, cache_size=2)
    for word in ["CRANE", "SLATE", "CRANE", "ZZZZZ", "CRANE", "SLATE"]:
        await dictionary.contains(word)
    assert api.asked == ["crane", "slate", "zzzzz", "slate"]


def test_one_dictionary_serves_several_event_loops(api):
    dictionary = HttpDictionary(api.template, cache_size=0)
    assert [asyncio.run(dictionary.contains("CRANE")) for _ in range(2)] == [True, True]
    assert api.asked == ["crane", "crane"]


@pytest.mark.parametrize(
    ("template", "options", "cause"),
    [
        ("http://127.0.0.1/words", {}, "{word}"),
        ("127.0.0.1/{word}", {}, "http://"),
        ("http://127.0.0.1/{word}", {"timeout": 0}, "timeout"),
        ("http://127.0.0.1/{word}", {"cache_size": -1}, "cache_size"),
    ],
)
def test_a_bad_argument_is_named(template, options, cause):
    with pytest.raises(ValueError, match=cause):
        HttpDictionary(template, **options)
