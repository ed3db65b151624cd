import pytest

from scripts.messages import write_catalogue
from wordle_app.messages import catalogue


@pytest.fixture
def add_catalogue(tmp_path, monkeypatch):
    """Stands in for the bundled catalogues."""

    def forget():
        catalogue.locales.cache_clear()
        catalogue.entries.cache_clear()

    def add(locale, translations):
        forget()
        return write_catalogue(tmp_path / f"{locale}.po", translations)

    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    forget()
    yield add
    forget()
