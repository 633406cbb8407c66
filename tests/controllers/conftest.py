import pytest

from clashapp.services.language import ENGLISH, QtLanguage
from clashapp.services.qml_engine import load_resources
from tests.controllers.bench import Bench


@pytest.fixture
def english(qapp):
    load_resources()
    language = QtLanguage(ENGLISH)
    language.install()
    yield
    language.remove()


@pytest.fixture
def start(english, tmp_path):
    """Starts the shell. A second call is a restart, unless it names another profile."""
    benches = {}

    def start_shell(request=None, profile="profile", seed=1, server=None):
        if profile in benches:
            benches[profile].quit()
        benches[profile] = Bench(tmp_path / profile, seed, server)
        if request:
            benches[profile].shell.requests.take(str(request))
        return benches[profile]

    yield start_shell
    for bench in benches.values():
        bench.quit()
