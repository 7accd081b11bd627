"""The model-labelled files of `ru/review`."""

from ..lists import Reason, board_spelling, reviewed

# The files of unplayable words, with what a player is told about them.
DENY_FILES: dict[str, Reason | None] = {
    "deny": None,
    "names": "name",
    "abbreviations": "abbreviation",
    "diminutives": "diminutive",
    "slang": "slang",
    "vulgar": "slang",
}


def review(name: str) -> set[str]:
    """The words of one file, in board spelling."""
    return {board_spelling(word) for word in reviewed("ru", name)}


def denied() -> set[str]:
    return {word for name in DENY_FILES for word in review(name)}


def allowed() -> set[str]:
    """The words that are playable whatever the source says, in listed spelling."""
    words = reviewed("ru", "allow") | reviewed("ru", "short")
    if both := denied() & {board_spelling(word) for word in words}:
        raise ValueError(f"ru: words that are both allowed and denied: {sorted(both)}")
    return words
