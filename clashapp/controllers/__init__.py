"""Controllers take input, give commands to the rules, play the events out and save."""
