import lzma

import pytest

from wordle_app.words.packed import PackedWords

WORDS = ("AÑOS", "NIÑO", "ÑOÑO")


@pytest.fixture
def packed(tmp_path):
    path = tmp_path / "guesses-4.txt.xz"
    path.write_bytes(lzma.compress("\n".join(WORDS).encode()))
    return PackedWords.read(path, 4, "AINÑOS")


def test_it_reads_like_a_tuple(packed):
    assert (len(packed), tuple(packed)) == (3, WORDS)
    assert (packed[0], packed[-1], packed[1:]) == (WORDS[0], WORDS[-1], WORDS[1:])
    with pytest.raises(IndexError):
        packed[3]


def test_it_holds_whole_words_only(packed):
    assert all(word in packed for word in WORDS)
    assert [word for word in ("OSNI", "NIÑ", "NIÑOS", "ÚÚÚÚ", "", None) if word in packed] == []
