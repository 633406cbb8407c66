"""What reaches the outputs' streams. Only the output and its streams are stood in for."""

import sys
from array import array
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtMultimedia import QMediaDevices

from clashapp.assets.sounds import synth
from clashapp.assets.sounds.effects import EFFECTS
from clashapp.rules.rng import Rng
from clashapp.services.audio import EFFECT_CHANNELS, PAUSE_AFTER_MS, Audio, output_type
from clashapp.services.qml_engine import load_resources
from clashapp.services.sound import music_player, output, qt_output, samples
from tests.assets.test_sounds import built

STEP = samples.RATE * music_player.FADE_MS // 1000
decoded = cache(samples.music)


class HeldChannel:
    """It plays nothing out until a test takes it."""

    def __init__(self):
        self.waiting, self.gain, self.state = array("h"), 0, "active"

    @property
    def queued(self):
        return len(self.waiting) // 2

    @property
    def room(self):
        return output.MOST_QUEUED - self.queued

    def set_gain(self, gain):
        self.gain = gain

    def play(self, sound):
        self.waiting += sound
        self.state = "active"

    def take(self, frames):
        heard = np.zeros(2 * frames)
        if self.state == "active":
            part, self.waiting = self.waiting[: 2 * frames], self.waiting[2 * frames :]
            heard[: len(part)] = part
        return heard * self.gain / 32768

    def has_died(self):
        return False

    def pause(self):
        self.state = "paused"

    def close(self):
        self.state = "closed"


@pytest.fixture
def channels(qapp, monkeypatch):
    """Each one that was opened. The music's two come after the effects'."""
    load_resources()
    opened, speaker = [], SimpleNamespace(isNull=lambda: False)
    monkeypatch.setattr(QMediaDevices, "defaultAudioOutput", lambda _: speaker)
    monkeypatch.setattr("clashapp.services.audio.output_type", lambda: qt_output.QtOutput)
    monkeypatch.setattr(
        qt_output, "QtChannel", lambda *_: opened.append(HeldChannel()) or opened[-1]
    )
    monkeypatch.setattr(samples, "music", decoded)
    return opened


@pytest.fixture
def audio(channels):
    audio = Audio()
    audio.start()
    yield audio
    audio.close()


def listen(audio, channels, seconds):
    """The mix, with left and right in turns."""
    heard = []
    for _ in range(round(seconds * 1000 / music_player.FADE_MS)):
        audio._music._worker.finish()
        heard.append(sum(each.take(STEP) for each in channels))
        if audio._music._timer.isActive():
            audio._music._timer.timeout.emit()
    return np.concatenate(heard)


def place_in(piece, heard):
    """The frame of the piece at which these samples start, or None."""
    found = decoded(piece).tobytes().find(np.round(heard[:64] * 32768).astype("h").tobytes())
    return None if found < 0 else found // 4


def test_qt_decodes_a_piece_to_the_very_length_that_was_encoded(channels):
    shipped, played = built("music/street.ogg"), np.array(decoded("street")).reshape(-1, 2).T
    assert played.shape == shipped.shape
    assert np.abs(played / 32768 - shipped).max() < 0.001


def test_every_effect_plays_whole_and_a_finished_channel_takes_the_next(audio, channels):
    assert samples.RATE == synth.RATE
    for name in EFFECTS:
        audio.play(name)
        assert channels[0].waiting == samples.take(name, 0)
        assert channels[0].queued <= min(output.MOST_QUEUED, PAUSE_AFTER_MS / 1000 * samples.RATE)
        channels[0].take(output.MOST_QUEUED)


def test_effects_overlap_up_to_a_limit_and_no_repeat_is_like_the_last(audio, channels):
    for _ in range(EFFECT_CHANNELS + 1):
        audio.play("hit")
    played = [each.waiting for each in channels if each.waiting]
    assert len(played) == EFFECT_CHANNELS
    assert all(first != second for first, second in pairwise(played))


@pytest.mark.parametrize(("pan", "ratio"), [(-1, 4), (0, 1), (0.4, 11 / 16)])
def test_an_effect_comes_from_its_side(audio, channels, pan, ratio):
    audio.play("hit", pan)
    heard = listen(audio, channels, 0.5)
    assert heard[::2].std() / heard[1::2].std() == pytest.approx(ratio, rel=0.1)


def test_the_busiest_mix_stays_under_minus_one_decibel(audio, channels):
    audio.play_music("street")
    rng, peak = Rng(1), 0
    for _ in range(400):
        for _ in range(rng.below(4)):
            audio.play(rng.pick(["hit", "hurt", "block", "fire", rng.pick(list(EFFECTS))]))
        peak = max(peak, np.abs(listen(audio, channels, 0.06)).max())
    assert 0.4 < peak < 10 ** (-1 / 20)


def test_music_that_was_asked_for_before_the_start_fades_in_with_it(channels):
    audio = Audio()
    audio.play("click")
    audio.play_music("street")
    assert channels == []
    audio.start()
    assert listen(audio, channels, 0.09).std() < 0.02
    listen(audio, channels, 0.9)
    assert place_in("street", listen(audio, channels, 0.03)) == 33 * STEP
    audio.close()


def test_effects_and_music_have_their_own_volumes(audio, channels):
    audio.play_music("street")
    listen(audio, channels, 1)
    audio.set_volumes(music=50, effects=0)
    audio.play("doom")
    assert (channels[-2].gain, channels[0].gain) == (0.25, 0)


def test_music_ducks_under_a_big_effect_alone_and_comes_back(audio, channels):
    audio.play_music("street")
    listen(audio, channels, 1)
    audio.play("hit")
    assert channels[-2].gain == 1
    audio.play("fanfare")
    assert channels[-2].gain < 0.5
    listen(audio, channels, 1.5)
    assert channels[-2].gain == 1


def test_music_loops_without_a_gap(audio, channels):
    piece = decoded("street")
    audio._music._places["street"] = len(piece) // 2 - 50 * STEP
    audio.play_music("street")
    listen(audio, channels, 1.2)
    heard = np.round(listen(audio, channels, 0.6) * 32768)
    assert list(heard) == list(piece[-20 * STEP :] + piece[: 20 * STEP])


def test_one_piece_fades_into_the_next_and_the_boss_joins_in_time(audio, channels):
    audio.play_music("anthem")
    listen(audio, channels, 3)
    audio.play_music("anthem-boss")
    listen(audio, channels, 0.3)
    assert all(0.2 < each.gain < 0.8 for each in channels[-2:])
    listen(audio, channels, 2.7)
    assert place_in("anthem-boss", listen(audio, channels, 0.03)) == 200 * STEP
    audio.play_music("")
    listen(audio, channels, 3)
    assert ({each.state for each in channels[-2:]}, audio._music._timer.isActive()) == (
        {"paused"},
        False,
    )


def test_quick_changes_end_on_the_last_piece(audio, channels):
    for piece in ("anthem", "street", "", "anthem-boss", "anthem", "street"):
        audio.play_music(piece)
        listen(audio, channels, 0.2)
    listen(audio, channels, 3)
    assert place_in("street", listen(audio, channels, 0.03))


def test_music_goes_on_from_its_place_on_another_output(audio, channels):
    audio.play_music("street")
    listen(audio, channels, 1.5)
    old = list(channels)
    audio._output._devices.audioOutputsChanged.emit()
    assert {each.state for each in old} == {"closed"}
    listen(audio, channels, 1.5)
    assert place_in("street", listen(audio, channels, 0.03)) == 100 * STEP


def test_the_output_may_sleep_after_a_silence(audio, channels):
    audio.play("hit")
    assert audio._pausing.isActive()
    audio._pausing.timeout.emit()
    assert {each.state for each in channels} == {"paused"}


def test_nothing_plays_in_the_background_and_the_music_returns(audio, channels):
    audio.play_music("street")
    listen(audio, channels, 1)
    audio.silence(True)
    audio.play("hit")
    assert not listen(audio, channels, 1).any()
    audio.silence(False)
    assert listen(audio, channels, 3).std() > 0.02


def test_without_the_audio_library_the_game_is_silent(channels, monkeypatch):
    monkeypatch.setattr("clashapp.services.audio.output_type", output_type)
    monkeypatch.delitem(sys.modules, qt_output.__name__)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    audio = Audio()
    audio.start()
    audio.play("click")
    audio.play_music("anthem")
    assert (channels, audio._output) == ([], None)
