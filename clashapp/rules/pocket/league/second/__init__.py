"""The rows that version 2 of the League's rules adds."""
