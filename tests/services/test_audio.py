"""What reaches the outputs' streams. Only the output and its streams are stood in for."""

import sys
from array import array
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtMultimedia import QMediaDevices

from clashapp.app import load_resources
from clashapp.assets.sounds import synth
from clashapp.assets.sounds.effects import EFFECTS
from clashapp.rules.rng import Rng
from clashapp.services.audio import EFFECT_VOICES, REST_MS, Audio, output_type
from clashapp.services.sound import jukebox, output, qt_output, samples
from tests.assets.test_sounds import built

STEP = samples.RATE * jukebox.FADE_MS // 1000
decoded = cache(samples.music)


class HeldVoice:
    """It plays nothing out until a test takes it."""

    def __init__(self):
        self.waiting, self.gain, self.state = array("h"), 0, "awake"

    @property
    def queued(self):
        return len(self.waiting) // 2

    @property
    def room(self):
        return output.MOST_QUEUED - self.queued

    def set_gain(self, gain):
        self.gain = gain

    def say(self, sound):
        self.waiting += sound
        self.state = "awake"

    def take(self, frames):
        heard = np.zeros(2 * frames)
        if self.state == "awake":
            part, self.waiting = self.waiting[: 2 * frames], self.waiting[2 * frames :]
            heard[: len(part)] = part
        return heard * self.gain / 32768

    def has_died(self):
        return False

    def rest(self):
        self.state = "resting"

    def close(self):
        self.state = "closed"


@pytest.fixture
def voices(qapp, monkeypatch):
    """Each one that was opened. The music's two come after the effects'."""
    load_resources()
    opened, speaker = [], SimpleNamespace(isNull=lambda: False)
    monkeypatch.setattr(QMediaDevices, "defaultAudioOutput", lambda _: speaker)
    monkeypatch.setattr("clashapp.services.audio.output_type", lambda: qt_output.QtOutput)
    monkeypatch.setattr(qt_output, "QtVoice", lambda *_: opened.append(HeldVoice()) or opened[-1])
    monkeypatch.setattr(samples, "music", decoded)
    return opened


@pytest.fixture
def audio(voices):
    audio = Audio()
    audio.start()
    yield audio
    audio.close()


def listen(audio, voices, seconds):
    """The mix, with left and right in turns."""
    heard = []
    for _ in range(round(seconds * 1000 / jukebox.FADE_MS)):
        audio._jukebox._worker.finish()
        heard.append(sum(each.take(STEP) for each in voices))
        if audio._jukebox._timer.isActive():
            audio._jukebox._timer.timeout.emit()
    return np.concatenate(heard)


def place_in(piece, heard):
    """The frame of the piece at which these samples start, or None."""
    found = decoded(piece).tobytes().find(np.round(heard[:64] * 32768).astype("h").tobytes())
    return None if found < 0 else found // 4


def test_qt_decodes_a_piece_to_the_very_length_that_was_encoded(voices):
    shipped, played = built("music/street.ogg"), np.array(decoded("street")).reshape(-1, 2).T
    assert played.shape == shipped.shape
    assert np.abs(played / 32768 - shipped).max() < 0.001


def test_every_effect_plays_whole_and_a_finished_voice_takes_the_next(audio, voices):
    assert samples.RATE == synth.RATE
    for name in EFFECTS:
        audio.play(name)
        assert voices[0].waiting == samples.take(name, 0)
        assert voices[0].queued <= min(output.MOST_QUEUED, REST_MS / 1000 * samples.RATE)
        voices[0].take(output.MOST_QUEUED)


def test_effects_overlap_up_to_a_limit_and_no_repeat_is_like_the_last(audio, voices):
    for _ in range(EFFECT_VOICES + 1):
        audio.play("hit")
    said = [each.waiting for each in voices if each.waiting]
    assert len(said) == EFFECT_VOICES
    assert all(first != second for first, second in pairwise(said))


@pytest.mark.parametrize(("pan", "ratio"), [(-1, 4), (0, 1), (0.4, 11 / 16)])
def test_an_effect_comes_from_its_side(audio, voices, pan, ratio):
    audio.play("hit", pan)
    heard = listen(audio, voices, 0.5)
    assert heard[::2].std() / heard[1::2].std() == pytest.approx(ratio, rel=0.1)


def test_the_busiest_mix_stays_under_minus_one_decibel(audio, voices):
    audio.play_music("street")
    rng, peak = Rng(1), 0
    for _ in range(400):
        for _ in range(rng.below(4)):
            audio.play(rng.pick(["hit", "hurt", "block", "fire", rng.pick(list(EFFECTS))]))
        peak = max(peak, np.abs(listen(audio, voices, 0.06)).max())
    assert 0.4 < peak < 10 ** (-1 / 20)


def test_music_that_was_asked_for_before_the_start_fades_in_with_it(voices):
    audio = Audio()
    audio.play("click")
    audio.play_music("street")
    assert voices == []
    audio.start()
    assert listen(audio, voices, 0.09).std() < 0.02
    listen(audio, voices, 0.9)
    assert place_in("street", listen(audio, voices, 0.03)) == 33 * STEP
    audio.close()


def test_effects_and_music_have_their_own_volumes(audio, voices):
    audio.play_music("street")
    listen(audio, voices, 1)
    audio.set_volumes(music=50, effects=0)
    audio.play("doom")
    assert (voices[-2].gain, voices[0].gain) == (0.25, 0)


def test_music_ducks_under_a_big_effect_alone_and_comes_back(audio, voices):
    audio.play_music("street")
    listen(audio, voices, 1)
    audio.play("hit")
    assert voices[-2].gain == 1
    audio.play("fanfare")
    assert voices[-2].gain < 0.5
    listen(audio, voices, 1.5)
    assert voices[-2].gain == 1


def test_music_loops_without_a_gap(audio, voices):
    piece = decoded("street")
    audio._jukebox._places["street"] = len(piece) // 2 - 50 * STEP
    audio.play_music("street")
    listen(audio, voices, 1.2)
    heard = np.round(listen(audio, voices, 0.6) * 32768)
    assert list(heard) == list(piece[-20 * STEP :] + piece[: 20 * STEP])


def test_one_piece_fades_into_the_next_and_the_boss_joins_in_time(audio, voices):
    audio.play_music("anthem")
    listen(audio, voices, 3)
    audio.play_music("anthem-boss")
    listen(audio, voices, 0.3)
    assert all(0.2 < each.gain < 0.8 for each in voices[-2:])
    listen(audio, voices, 2.7)
    assert place_in("anthem-boss", listen(audio, voices, 0.03)) == 200 * STEP
    audio.play_music("")
    listen(audio, voices, 3)
    assert ({each.state for each in voices[-2:]}, audio._jukebox._timer.isActive()) == (
        {"resting"},
        False,
    )


def test_quick_changes_end_on_the_last_piece(audio, voices):
    for piece in ("anthem", "street", "", "anthem-boss", "anthem", "street"):
        audio.play_music(piece)
        listen(audio, voices, 0.2)
    listen(audio, voices, 3)
    assert place_in("street", listen(audio, voices, 0.03))


def test_music_goes_on_from_its_place_on_another_output(audio, voices):
    audio.play_music("street")
    listen(audio, voices, 1.5)
    old = list(voices)
    audio._output._devices.audioOutputsChanged.emit()
    assert {each.state for each in old} == {"closed"}
    listen(audio, voices, 1.5)
    assert place_in("street", listen(audio, voices, 0.03)) == 100 * STEP


def test_the_output_may_sleep_after_a_silence(audio, voices):
    audio.play("hit")
    assert audio._resting.isActive()
    audio._resting.timeout.emit()
    assert {each.state for each in voices} == {"resting"}


def test_nothing_plays_in_the_background_and_the_music_returns(audio, voices):
    audio.play_music("street")
    listen(audio, voices, 1)
    audio.silence(True)
    audio.play("hit")
    assert not listen(audio, voices, 1).any()
    audio.silence(False)
    assert listen(audio, voices, 3).std() > 0.02


def test_without_the_audio_library_the_game_is_silent(voices, monkeypatch):
    monkeypatch.setattr("clashapp.services.audio.output_type", output_type)
    monkeypatch.delitem(sys.modules, qt_output.__name__)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    audio = Audio()
    audio.start()
    audio.play("click")
    audio.play_music("anthem")
    assert (voices, audio._output) == ([], None)
