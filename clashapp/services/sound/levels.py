"""The peaks that keep any mix under −1 dBFS, as shares of full scale. The build uses them too."""

CEILING = 0.88
MUSIC_PEAK, EFFECT_PEAK = 0.46, 0.42
# How many entries a second an effect's list of peaks has.
STEPS_A_SECOND = 20
