import contextlib
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_app.words import lexicon
from wordle_app.words.word_file import Skipped, WordFile, WordFileError, read_word_file

SHEETS = Path(__file__).parents[1] / "fixtures/sheets"
PLAIN = WordFile(("TIGER", "CAFE", "ELEPHANT", "APPLE"), ())


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "list.txt"

    def read(content, *options):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_word_file(path, *options)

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
    result = read("# Week 3, pets\ntiger\n\nox\nhippopotamuses\nice cream\ncan't\nTiger\nbrand™\n")
    assert result.words == ("TIGER",)
    assert result.skipped == (
        Skipped(1, "# Week 3, pets", "is a comment"),
        Skipped(4, "ox", "has 2 letters, not 3 to 12"),
        Skipped(5, "hippopotamuses", "has 14 letters, not 3 to 12"),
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
        ("#;Word;Level;Week\n1;tiger;easy;3\n", 1),
        ("sep=;\nVocabulary;Translation\nhappy;glad\n", 2),
        ("1. dream\n2. score\n\nReview\nthink", 4),
    ],
)
def test_a_possible_heading_is_left_out_and_named(read, text, line):
    result = read(text)
    doubt = result.doubts[0]
    assert (doubt.line, doubt.reason) == (line, "may be a heading")
    assert doubt in result.skipped
    assert doubt.text.upper() not in result.words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('["apple","tiger","zebra"]', "APPLE TIGER ZEBRA"),
        ('{"week 1": ["apple"], "week 2": ["tiger"]}', "APPLE TIGER"),
        ("Lesson 1\nWords with dr, sc, ft\n1. dream\n2. score", "DREAM SCORE"),
        ("Set,Word\n1,about\n1,could", "ABOUT COULD"),
        ("different\nexperiment\ncat", "DIFFERENT EXPERIMENT CAT"),
        ("house\tmaison\ncheese\tfromage\nbird\toiseau\n", "HOUSE CHEESE BIRD"),
        ("perro;hound\ncaballo;horse\n", "HOUND HORSE"),
        ("apple,n.\nquick,adj.\n", "APPLE QUICK"),
        ("apple,noun\nquick,noun\nthink,verb\nhouse,noun", "APPLE QUICK THINK HOUSE"),
    ],
)
def test_lists_as_teachers_publish_them(read, text, words):
    assert read(text).words == tuple(words.split())


@pytest.mark.parametrize(
    "content",
    [
        "Word,Definition\notter,a river animal\nheron,a tall, grey bird",
        'Animals\n\nMeaning;Term\na river animal;otter\n"a tall,\ngrey bird";heron\n',
        "otter\ta river animal\nheron\ta tall, grey bird",
        "#separator:tab\n#html:true\n<b>otter</b>\ta river&nbsp;animal\nheron\ta tall, grey bird",
        "1. otter - a river animal\n2. heron: a tall, grey bird",
        '{"otter": "a river animal", "heron": "a tall, grey bird"}',
        '[{"word": "otter", "meaning": "a river animal"},'
        ' {"word": "heron", "meaning": "a tall, grey bird"}]',
        (SHEETS / "animals.xlsx").read_bytes(),
        (SHEETS / "animals.ods").read_bytes(),
    ],
    ids=lambda content: ascii(content[:12]),
)
def test_terms_come_with_their_meanings(read, content):
    result = read(content)
    assert result.words == ("OTTER", "HERON")
    assert result.meanings == {"OTTER": "a river animal", "HERON": "a tall, grey bird"}


def test_a_column_can_be_chosen(read):
    assert read("happy,glad\nquick,fast", "en", 2).words == ("GLAD", "FAST")
    with pytest.raises(WordFileError, match="no column 3"):
        read("happy,glad", "en", 3)


@pytest.mark.parametrize(
    ("language", "text", "meanings"),
    [
        ("es", "Palabra;Significado;Pista\nniño;chico;colegio", {"NIÑO": "chico"}),
        ("de", "Wort;Hinweis;Bedeutung\nHund;bellen;Tier", {"HUND": "Tier"}),
        ("ru", "значение;слова\nдерево;берёза", {"БЕРЕЗА": "дерево"}),
    ],
)
def test_a_table_may_be_headed_in_its_own_language(read, language, text, meanings):
    found = read(text, language)
    assert (found.words, found.meanings) == (tuple(meanings), meanings)


@pytest.mark.parametrize(
    ("language", "text", "encoding", "words"),
    [
        ("es", "niño\nárbol", "cp1252", ("NIÑO", "ARBOL")),
        ("ru", "слово\nёлка", "cp1251", ("СЛОВО", "ЕЛКА")),
        ("tr", "sınır\nçiçek", "cp1254", ("SINIR", "ÇİÇEK")),
        ("de", "große\nBär", "utf-8", ("GROßE", "BÄR")),
        ("ar", "مدرسة، حديقة؛ مفتاح", "cp1256", ("مدرسة", "حديقة", "مفتاح")),
    ],
)
def test_a_list_keeps_its_languages_letters(read, language, text, encoding, words):
    assert read(text.encode(encoding), language).words == words


@pytest.mark.parametrize(
    ("text", "words", "skipped"),
    [
        ("apple\nwords\nterms\ntitle\nnames", "APPLE WORDS TERMS TITLE NAMES", []),
        ("names\nterms\ntitle\nwords", "NAMES TERMS TITLE WORDS", []),
        ("answer\napple\nbanana", "ANSWER APPLE BANANA", []),
        ("title,apple,words", "TITLE APPLE WORDS", []),
        ("apple,title\nhouse,tiger", "APPLE TITLE HOUSE TIGER", []),
        ("apple,ox\nhouse,tiger\nzebra,cat", "APPLE HOUSE TIGER ZEBRA CAT", ["ox"]),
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
        (b"\nox\nme\n", 'no words to play. On line 2, "ox" has 2 letters'),
        (b"word,definition\n", "no words to play"),
        (b"%PDF-1.7\napple\n", "PDF"),
        (b"{\\rtf1\\ansi\napple\n}", "RTF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "not a text file or a spreadsheet"),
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


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda sheet: sheet + b" " * 40_000_000, "unpacks to far more"),
        (lambda sheet: sheet.replace(b'r="B3"', b'r="XFD1048576"'), "not a .* spreadsheet"),
        (lambda sheet: sheet[:700], "not a .* spreadsheet"),
    ],
)
def test_a_small_spreadsheet_that_is_huge_or_broken_inside_is_refused(tmp_path, change, cause):
    path = tmp_path / "list.xlsx"
    with (
        zipfile.ZipFile(SHEETS / "animals.xlsx") as source,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name in source.namelist():
            archive.writestr(name, (change if "sheet1" in name else bytes)(source.read(name)))
    with pytest.raises(WordFileError, match=cause):
        read_word_file(path)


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
        assert all(w.isascii() and w.isalpha() and w.isupper() and 3 <= len(w) <= 12 for w in words)
