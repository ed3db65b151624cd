"""What the server sends for each language, before any script has run."""

import json
import re
from html import unescape

import httpx
import pytest

from tests.support.server import Server
from wordle_app.messages import Message, translator
from wordle_app.messages.catalogue import PSEUDO, direction
from wordle_app.messages.extraction import all_sources, short_id


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), WORDLE_LANGUAGES="es,en,ar,de") as running:
        yield running
    assert "Traceback" not in running.log


def get(server, path, **headers):
    return httpx.get(server.url + path, headers=headers, trust_env=False)


def root(page):
    return {
        name: unescape(value)
        for name, value in re.findall(r'([\w-]+)="([^"]*)"', re.search("<html.*?>", page)[0])
    }


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/", "es"),
        ("/practice", "es"),
        ("/es", "es"),
        ("/en", "en"),
        ("/ar/", "ar"),
        ("/daily/2026-01-31", "en"),
        ("/c/0123456789abcdef", "en"),
        ("/de/daily/2026-01-31", "de"),
    ],
)
def test_an_address_has_its_words_and_is_never_redirected(server, path, words):
    response = get(server, path, **{"accept-language": "de"})
    assert response.status_code == 200
    assert json.loads(root(response.text)["data-alphabet"])["code"] == words


@pytest.mark.parametrize("path", ["/fr", "/fr/practice", "/es/es", "/es/nowhere", "/text/xx.json"])
def test_a_language_that_is_not_offered_has_no_pages(server, path):
    assert get(server, path).status_code == 404


@pytest.mark.parametrize(
    ("path", "accepted", "chosen", "wanted"),
    [
        ("/", "ja,fr-CA;q=0.9,en;q=0.8", "", "fr"),
        ("/", "ja", "", "es"),
        ("/ar", "en", "", "ar"),
        ("/ar", "de", "en", "en"),
        ("/ar", "de", PSEUDO, PSEUDO),
        ("/", "en-US", '"><b>', "en"),
    ],
)
def test_the_interface_follows_the_choice_then_the_address_then_the_browser(
    server, path, accepted, chosen, wanted
):
    headers = {"accept-language": accepted, "cookie": f"wordle.locale={chosen}"}
    page, locale = get(server, path, **headers).text, translator(wanted).locale
    assert (root(page)["lang"], root(page)["dir"]) == (locale, direction(locale))
    assert f'aria-label="{Message("Settings").say(locale)}"' in unescape(page)
    assert "⟦" not in page


def test_each_languages_page_has_its_own_title_links_and_alternatives(server):
    page = get(server, "/de/practice", cookie=f"wordle.locale={PSEUDO}").text
    assert re.findall("<title>(.*?)</title>", page) == ["Þŕáçţíçé · Wordle Deutsch"]
    assert {"/de", "/de/archive"} <= set(links := re.findall(r'<a [^>]*href="(.*?)"', page))
    assert all(link.startswith("/de") for link in links)
    assert dict(re.findall(rf'hreflang="(.*?)" href="{server.url}(.*?)"', page)) == {
        **{code: f"/{code}/practice" for code in ("es", "en", "ar", "de")},
        "x-default": "/practice",
    }


def test_a_page_carries_only_the_text_that_it_needs_and_no_english(server):
    page = get(server, "/ar", cookie=f"wordle.locale={PSEUDO}").text
    carried = json.loads(re.search('<script id="text".*?>(.*?)</script>', page)[1])["text"]
    assert short_id("Settings") in carried
    assert short_id("Colour-blind") not in carried
    assert short_id("Colour-blind") in get(server, f"/text/{PSEUDO}.json").json()["text"]
    scripts = "".join(get(server, path).text for path in re.findall(r'href="([^"]*\.js)"', page))
    sentences = [text for text in all_sources() if len(re.sub(r"\{\w+\}", "", text).split()) > 2]
    assert [text for text in sentences if text in unescape(page) + scripts] == []
