"""What the server says over HTTP."""

import base64
import hashlib
import http.client
import re
import socket
from html.parser import HTMLParser

import pytest

from tests.hosting.helpers import complaints, fetch
from tests.support.server import Server

TITLE = """Ann's "Wörd" </title><b>&amp; \\1 {0} %s 👩‍🏫"""
ROUTES = {
    "/": "",
    "/practice": "Practice",
    "/practice/": "Practice",
    "/archive": "Archive",
    "/daily/2026-01-31": "Daily",
    "/create": "Make a challenge",
    "/c/0123456789abcdef": "Challenge",
    "/race": "Race",
    "/race/ABC234": "Race",
    "/data": "Your data",
}


class Document(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.meta, self.root, self.titles, self.scripts, self.files = {}, {}, [], [], set()
        self._inside = ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self._inside, attributes = tag, dict(attrs)
        if tag == "html":
            self.root = attributes
        elif tag == "meta":
            self.meta[attributes.get("property", attributes.get("name"))] = attributes.get(
                "content"
            )
        elif tag in ("link", "script") and "hreflang" not in attributes:
            self.files |= {attributes[key] for key in ("href", "src") if key in attributes}

    def handle_endtag(self, tag):
        self._inside = ""

    def handle_data(self, data):
        {"title": self.titles, "script": self.scripts}.get(self._inside, []).append(data)


@pytest.fixture(scope="module")
def server(folder):
    with Server(folder, WORDLE_TITLE=TITLE) as server:
        yield server
    assert complaints(server) == []


@pytest.mark.parametrize("route", ROUTES)
def test_route_opens_directly_with_the_hosts_title(server, route):
    response = fetch(server.url + route)
    assert response.status_code == 200
    assert response.headers["content-encoding"] == "gzip"
    assert response.headers["cache-control"] == "no-cache"
    page = Document(response.text)
    heading = f"{ROUTES[route]} · {TITLE}" if ROUTES[route] else TITLE
    assert page.titles == [heading]
    assert page.root["data-title"] == TITLE
    assert page.meta["og:title"] == heading
    assert page.meta["og:description"] == page.meta["description"] != ""
    assert page.meta["og:image"] == f"{server.url}/preview.png"
    assert not re.search(
        r"(?<!statistics from )Wordle\b(?! 1,234)|__WORDLE|origin\.invalid", response.text
    )

    head = fetch(server.url + route, "HEAD")
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["content-length"] == response.headers["content-length"]


def test_manifest_has_the_title_and_icons_that_exist(server):
    manifest = fetch(f"{server.url}/manifest.webmanifest").json()
    assert (manifest["name"], manifest["short_name"]) == (TITLE, TITLE)
    for path in ("/preview.png", *(icon["src"] for icon in manifest["icons"])):
        assert fetch(server.url + path).content.startswith(b"\x89PNG")


def test_hashed_assets_are_compressed_and_kept_for_good(server):
    files = Document(fetch(server.url).text).files
    assert {fetch(server.url + path).status_code for path in files} == {200}
    assets = [path for path in files if path.startswith("/assets/")]
    assert {path.rstrip("#").rpartition(".")[2] for path in assets} == {"js", "css"}
    for path in assets:
        plain = fetch(server.url + path, **{"accept-encoding": "identity"})
        assert plain.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert "content-encoding" not in plain.headers
        for encoding in ("br", "gzip") if len(plain.content) > 1024 else ():
            packed = fetch(server.url + path, "HEAD", **{"accept-encoding": encoding})
            assert packed.headers["content-encoding"] == encoding
            assert "Accept-Encoding" in packed.headers["vary"]
            assert int(packed.headers["content-length"]) < len(plain.content)


@pytest.mark.parametrize("path", ["/", "/health", "/icon.svg", "/nowhere", "/assets/gone.js"])
def test_security_headers_are_on_every_response(server, path):
    headers = fetch(server.url + path, origin="http://elsewhere.invalid").headers
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["x-frame-options"] == "DENY"
    assert headers["referrer-policy"] == "same-origin"
    assert not {"server", "access-control-allow-origin", "strict-transport-security"} & set(headers)


@pytest.mark.parametrize("path", ["/", "/c/abc", "/nowhere"])
def test_policy_allows_the_pages_own_scripts_and_no_others(server, path):
    response = fetch(server.url + path)
    directives = (part.split() for part in response.headers["content-security-policy"].split(";"))
    policy = {name: set(sources) for name, *sources in directives}
    digests = [
        hashlib.sha256(script.encode()).digest() for script in Document(response.text).scripts
    ]
    hashes = {f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests}
    assert policy["script-src"] == {"'self'", *hashes}
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == {"'none'"}
    assert policy["connect-src"] == {"'self'", f"ws://127.0.0.1:{server.port}"}


def test_a_forged_host_is_not_written_into_the_page(server):
    response = fetch(server.url, host='x"; script-src *')
    assert "script-src *" not in response.text + response.headers["content-security-policy"]


@pytest.mark.parametrize(
    "path",
    [
        "/nowhere",
        "/c/a/b",
        "/assets/gone.js",
        "/assets/../../rxconfig.py",
        "/%2e%2e/%2e%2e/%2e%2e/workspace/.web/utils/state.js",
        "/%00.js",
        "/%ff%fe",
        f"/{'a' * 5000}.js",
        "/icon.svg/a.js",
        "/_upload",
    ],
    ids=lambda path: path[:30],
)
def test_anything_else_is_not_found(server, path):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)  # sends the path as it is
    connection.request("GET", path)
    response = connection.getresponse()
    assert response.status == 404
    assert "immutable" not in response.getheader("cache-control", "")
    connection.close()


def test_nothing_can_be_posted(server):
    assert fetch(server.url, "POST").status_code == 405
    assert fetch(f"{server.url}/_event/?EIO=4&transport=polling", "POST").status_code == 400


def test_what_is_not_http_is_refused(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"\x16\x03\x01 hello\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_health(server):
    response = fetch(f"{server.url}/health")
    assert (response.status_code, response.json()) == (200, {"database": True})
    assert response.headers["cache-control"] == "no-store"
