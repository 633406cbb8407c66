"""What the games need from the machine: saves, sound, graphics and one app a profile."""
