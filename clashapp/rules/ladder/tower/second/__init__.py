"""The rows that version 2 of the Tower's rules adds or changes."""
