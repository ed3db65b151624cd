import pytest

from wordle_app.words.definitions import (
    DEFAULT_FOLDER,
    Definition,
    define,
    wiktionary_url,
    wordnet_meaning,
)


@pytest.mark.parametrize(
    ("word", "part_of_speech", "text"),
    [
        ("REACT", "verb", "show a response or a reaction to something"),
        ("house", "noun", "a dwelling that serves as living quarters for one or more families"),
        ("Happy", "adjective", "enjoying or showing or marked by joy or pleasure"),
        ("OFTEN", "adverb", "many times at short intervals"),
        # WordNet's first nouns for these two are people.
        ("CRANE", "verb", "stretch (the neck) so as to see better"),
        ("BEGIN", "verb", "take the first step or steps in carrying out an action"),
    ],
)
def test_the_most_familiar_meaning_without_its_examples(word, part_of_speech, text):
    assert wordnet_meaning(word) == Definition(part_of_speech, text)


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("GEESE", "GOOSE"),
        ("BEGAN", "BEGIN"),
        ("APPLES", "APPLE"),
        ("BOXES", "BOX"),
        ("CITIES", "CITY"),
        ("REACTED", "REACT"),
        ("HAPPIER", "HAPPY"),
    ],
)
def test_an_inflected_word_means_what_its_base_does(word, base):
    assert wordnet_meaning(word) == wordnet_meaning(base) is not None


def test_a_silent_e_is_restored():
    assert wordnet_meaning("HOPING") == Definition("verb", "expect and wish")


def test_a_quote_inside_a_definition_is_kept():
    assert wordnet_meaning("BEHALF").text.endswith('rather than "in behalf of")')


@pytest.mark.parametrize("word", ["SCREW", "ABLAZE", "NAUGHTY", "LIAISON"])
def test_an_innocent_word_gets_an_innocent_meaning(word):
    assert "sex" not in wordnet_meaning(word).text


def test_the_search_reaches_both_ends_of_an_index():
    assert "burrowing mammal" in wordnet_meaning("AARDVARK").text
    assert "fermentation" in wordnet_meaning("ZYMURGY").text


@pytest.mark.parametrize(
    "word", ["ZZZZZ", "LONDON", "WHOSOEVER", "", " ", "ice cream", "é", "a\nb"]
)
def test_an_unknown_word_or_a_name_has_no_definition(word):
    assert define(word) is None


def test_the_bundled_meaning_comes_first_and_needs_no_wordnet(tmp_path):
    bunny = Definition("noun", "a child's word for a rabbit")
    assert define("BUNNY") == define("Bunny", tmp_path) == bunny


def test_other_words_fall_back_to_wordnet(tmp_path):
    assert "fermentation" in define("ZYMURGY").text
    assert define("ZYMURGY", tmp_path) is None


def test_no_wordnet_means_no_definition(tmp_path):
    assert wordnet_meaning("APPLE", tmp_path) is None
    assert wordnet_meaning("APPLE", tmp_path / "missing") is None


def wordnet_without(name, folder):
    for path in DEFAULT_FOLDER.iterdir():
        if path.name != name:
            (folder / path.name).symlink_to(path)
    return folder


@pytest.mark.parametrize("name", ["index.noun", "data.noun"])
@pytest.mark.parametrize(
    "content", [b"", b"\xff\xfe\0" * 99, b"apple n\n", b"apple n 1 0 1 0 -7\n", b"apple n 1 12\n"]
)
def test_a_damaged_file_means_no_definition(tmp_path, name, content):
    (wordnet_without(name, tmp_path) / name).write_bytes(content)
    assert wordnet_meaning("APPLE", tmp_path) is None


def test_tag_counts_are_optional(tmp_path):
    assert wordnet_meaning("APPLE", wordnet_without("cntlist.rev", tmp_path)).text.startswith(
        "fruit with"
    )


def test_wiktionary_url():
    assert wiktionary_url("CRANE") == "https://en.wiktionary.org/wiki/crane#English"
    assert wiktionary_url("a/b?") == "https://en.wiktionary.org/wiki/a%2Fb%3F#English"
