"""Players' names."""

import unicodedata

LONGEST_NAME = 20


def tidy_name(text: str) -> str:
    """One line with single spaces, without control characters or a stray BOM."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join("".join(kept).replace("\ufeff", "").split())
