import pytest

from tests.controllers.conftest import english, start  # noqa: F401
from tests.recipes.checks import stored_verdicts


@pytest.fixture
def release(monkeypatch):
    """Adds the next version of a catalogue, under which no stored replay may change."""

    def next_version(catalogues, **rows):
        before, new = stored_verdicts(), catalogues.newest.next_version(**rows)
        monkeypatch.setitem(catalogues, new.version, new)
        assert stored_verdicts() == before
        return new

    return next_version
