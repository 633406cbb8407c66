"""The sounds as they ship, by a loudness meter that is not the build's own."""

from io import BytesIO

import numpy as np
import pyloudnorm
import pytest
import soundfile
from PySide6.QtCore import QResource

from clashapp.assets.sounds import mastering
from clashapp.assets.sounds.effects import EFFECTS
from clashapp.assets.sounds.music import PIECES
from clashapp.assets.sounds.score import bars
from clashapp.assets.sounds.synth import RATE, pitch
from clashapp.services.qml_engine import load_resources
from clashapp.services.sound import samples
from clashapp.services.sound.levels import EFFECT_PEAK, MUSIC_PEAK


def built(name):
    load_resources()
    data = BytesIO(QResource(f":/{name}").uncompressedData().data())
    return soundfile.read(data, dtype="float32")[0].T


def share_between(sound, low, high):
    power = np.abs(np.fft.rfft(sound[0, : 1 << 21])) ** 2
    hertz = np.linspace(0, RATE / 2, len(power))
    return power[(low < hertz) & (hertz < high)].sum() / power.sum()


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_audible_has_a_stereo_tail_and_neither_clips_nor_clicks(name):
    load_resources()
    listed = samples.effects()[name]
    takes = [built(f"sounds/{name}-{number}.wav") for number in range(listed.takes)]
    assert len({take.tobytes() for take in takes}) == len(EFFECTS[name][1].speeds)
    for take in takes:
        assert 0.02 < mastering.strength(take) < 0.14
        assert np.abs(take).max() <= min(EFFECT_PEAK, listed.peaks[0]) + 0.001
        assert np.abs(take[:, [0, -1]]).max() < 0.001
        assert np.abs(take[0] - take[1]).max() > 0.002


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_long_level_wide_and_full_and_loops_without_a_seam(name):
    music = built(f"music/{name}.ogg")
    assert music.shape[1] >= 90 * RATE
    assert pyloudnorm.Meter(RATE).integrated_loudness(music.T) == pytest.approx(-20, abs=0.5)
    assert np.abs(music).max() <= MUSIC_PEAK
    assert 0.2 < np.corrcoef(music)[0, 1] < 0.9
    assert share_between(music, 30, 120) > 0.05
    assert share_between(music, 5000, 18_000) > 0.0005
    # The end still rings, and joins the start as smoothly as its neighbours join.
    seam = np.concatenate([music[:, -2000:], music[:, :2000]], axis=1)
    steps = np.abs(np.diff(seam))
    assert steps[:, 1999].max() < max(0.02, np.percentile(steps, 99.5))
    assert seam[:, :2000].std() > 0.005


@pytest.mark.parametrize("name", PIECES)
def test_every_bar_of_a_piece_is_equally_long(name):
    assert len({len(bar.melody) for section, _ in PIECES[name].sections for bar in section}) == 1


def test_the_notation_reads_chords_and_sixteenths():
    (bar,) = bars("Bbmaj7 | A4/B4 - .")
    assert (bar.tones(58)[:4], bar.melody) == ([58, 62, 65, 69], ("A4", "B4", "-", "-", ".", "-"))
    assert [round(pitch(note)) for note in ("A4", "C4", "Bb3", "F#5")] == [440, 262, 233, 740]
