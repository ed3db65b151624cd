import contextlib
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_app.words import lexicon
from wordle_app.words.word_file import Skipped, WordFile, WordFileError, read_word_file

PLAIN = WordFile(("TIGER", "CAFE", "ELEPHANT", "APPLE"), ())


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "list.txt"

    def read(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_word_file(path)

    return read


@pytest.mark.parametrize(
    "text",
    [
        "tiger\ncafe\nelephant\napple\n",
        "TIGER\r\nCafé\r\nelePHant\r\napple",
        "tiger\rcafe\u0301\relephant\rapple\r",
        "\n\n  tiger \n\n\u00a0cafe\u200b\nele\u00adphant\n \napple\n\x1a",
        "Tiger\ncafe\nelephant\napple",
        "tiger, cafe, elephant, apple",
        "tiger;cafe;elephant;apple;",
        "tiger\tcafe\telephant\tapple",
        "tiger,cafe\nelephant,apple\n",
        "tiger,cafe,elephant,\napple\n",
        ",tiger,,\n,cafe,,\n,,,\n,elephant,,\n,apple,,\n",
        "\"tiger\", 'cafe', “elephant”, ‘apple’",
        '"tiger, cafe, elephant, apple"\n',
        '"tiger\ncafe\nelephant\napple"\n',
        "1. tiger\n2) cafe\n- elephant\n• apple",
    ],
)
def test_a_list_is_read_however_it_is_typed(read, text):
    assert read(text) == PLAIN


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_list_is_read_however_it_is_saved(read, encoding):
    assert read("“tiger”\r\ncafé\r\nelephant\r\napple\r\n".encode(encoding)) == PLAIN


def test_encodings_may_be_mixed(read):
    assert read("café\n".encode() + "naïve\n".encode("cp1252")).words == ("CAFE", "NAIVE")


@pytest.mark.parametrize(("word", "encoding"), [("café", "mac-roman"), ("слово", "cp1251")])
def test_another_code_page_never_spells_a_wrong_word(read, word, encoding):
    result = read(f"tiger\n{word}\n".encode(encoding))
    assert result.words == ("TIGER",)
    assert "save the file as UTF-8" in result.skipped[0].reason


def test_letters_are_folded(read):
    words = read("piñata\nœuvre\nstraße\nsmørbrød\nﬁnal\nＷＩＤＥ").words
    assert words == ("PINATA", "OEUVRE", "STRASSE", "SMORBROD", "FINAL", "WIDE")


def test_each_skipped_entry_has_its_line_and_reason(read):
    result = read("# Week 3, pets\ntiger\n\ncat\ncrocodile\nice cream\ncan't\nTiger\nbrand™\n")
    assert result.words == ("TIGER",)
    assert result.skipped == (
        Skipped(1, "# Week 3, pets", "is a comment"),
        Skipped(4, "cat", "has 3 letters, not 4 to 8"),
        Skipped(5, "crocodile", "has 9 letters, not 4 to 8"),
        Skipped(
            6, "ice cream", "has a space; put each word on its own line, or commas between them"
        ),
        Skipped(7, "can't", "has characters other than the letters A to Z"),
        Skipped(8, "Tiger", "is a duplicate of TIGER on line 2"),
        Skipped(9, "brand™", "has characters other than the letters A to Z"),
    )


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Word\ntiger\napple\n", 1),
        ("words\ntiger\napple\n", 1),
        ("\nSpelling test 3\n\nTERM\ntiger\napple\n", 4),
        ("answer\napple\nhouse\ntiger\n", 1),
        ("Names\notter\ntiger\nzebra\n", 1),
        ("Animals\n\ntiger\nzebra\nhorse\n", 1),
        ("Animals\ntiger,zebra\nhorse,otter\n", 1),
        ("word,definition\nhappy,glad\n", 1),
        ("word,definition\n", 1),
        ("#;Word;Level;Week\n1;tiger;easy;3\n", 1),
        ("sep=;\nVocabulary;Translation\nhappy;glad\n", 2),
    ],
)
def test_a_possible_heading_is_named_with_the_fix(read, text, line):
    with pytest.raises(WordFileError, match=f"line {line}.*head.*Delete.*further down"):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("apple,a red fruit\ntiger,a big cat\n", r'line 1.*column 2 \("a red fruit"\)'),
        ('\napple,"red, round"\ntiger,"large, wild"\n', r'line 2.*column 2 \("red, round"\)'),
        ("house\tmaison\ncheese\tfromage\nbird\toiseau\n", "line .*column 2.*translations"),
        ("perro;hound\ncaballo;horse\n", r'line 1.*column 1 \("perro"\)'),
        ("apple,n.\nquick,adj.\n", r'line 1.*column 2 \("n."\)'),
        ("apple,noun\nquick,noun\nthink,verb\n", "line 1.*column 2.*categories"),
    ],
)
def test_a_table_is_named_with_the_fix(read, text, cause):
    with pytest.raises(WordFileError, match=f"{cause}.*Keep only the column of words"):
        read(text)


@pytest.mark.parametrize(
    ("text", "words", "skipped"),
    [
        ("apple\nwords\nterms\ntitle\nnames", "APPLE WORDS TERMS TITLE NAMES", []),
        ("names\nterms\ntitle\nwords", "NAMES TERMS TITLE WORDS", []),
        ("answer\napple\nbanana", "ANSWER APPLE BANANA", []),
        ("title,apple,words", "TITLE APPLE WORDS", []),
        ("apple,title\nhouse,tiger", "APPLE TITLE HOUSE TIGER", []),
        ("apple,cat\nhouse,tiger", "APPLE HOUSE TIGER", ["cat"]),
        ("perro,caballo\nconejo,pajaro", "PERRO CABALLO CONEJO PAJARO", []),
        ("1,apple\n2,house", "APPLE HOUSE", ["1", "2"]),
        ("Word list\napple\nhouse", "APPLE HOUSE", ["Word list"]),
    ],
)
def test_what_is_not_ambiguous_is_read(read, text, words, skipped):
    result = read(text)
    assert result.words == tuple(words.split())
    assert [entry.text for entry in result.skipped] == skipped


@pytest.mark.parametrize("per_line", [1, 2, 10, 20_000])
def test_a_long_list_loses_nothing(read, per_line):
    words = lexicon(5).guesses + lexicon(4).answers
    lines = (",".join(words[i : i + per_line]) for i in range(0, len(words), per_line))
    assert len(words) > 13_000
    assert read("\n".join(lines).lower()) == WordFile(words, ())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n,,\r\n", "is empty"),
        (b"\ncat\ndog\n", 'no words to play. On line 2, "cat" has 3 letters'),
        (b"%PDF-1.7\napple\n", "PDF"),
        (b"{\\rtf1\\ansi\napple\n}", "RTF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", r"\.xls"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    ],
)
def test_an_unusable_file_is_refused_with_the_reason(read, content, cause):
    with pytest.raises(WordFileError, match=rf"list\.txt: .*{cause}"):
        read(content)


def test_the_limit_is_five_megabytes(read):
    assert read(b"apple".ljust(5_000_000)).words == ("APPLE",)
    with pytest.raises(WordFileError, match="over 5 MB"):
        read(b"apple".ljust(5_000_001))


def test_a_spreadsheet_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "list.xlsx", "w") as archive:
        archive.writestr("sheet.xml", "\napple\n")
    with pytest.raises(WordFileError, match=r"spreadsheet.*Save it as plain text or CSV"):
        read_word_file(tmp_path / "list.xlsx")


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(WordFileError, match=r"new\\nlist: there is no such file"):
        read_word_file(tmp_path / "new\nlist")
    with pytest.raises(WordFileError, match="is a folder"):
        read_word_file(tmp_path)


@given(
    st.binary() | st.text() | st.lists(st.sampled_from([*'\n,;"# é1', "word", "able"])).map("".join)
)
def test_any_content_gives_playable_words_or_a_refusal(read, content):
    with contextlib.suppress(WordFileError):
        words = read(content).words
        assert len(set(words)) == len(words) > 0
        assert all(w.isascii() and w.isalpha() and w.isupper() and 4 <= len(w) <= 8 for w in words)
