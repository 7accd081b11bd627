"""The model-labelled files of `ru/review`."""

from ..lists import Reason, board_spelling, reviewed

# The files of unplayable words, with what a player is told about them. `nonstandard.txt` is
# apart, because its reason gives way to any other.
DENY_FILES: dict[str, Reason] = {
    "not-nouns": "not_noun",
    "names": "name",
    "abbreviations": "abbreviation",
    "diminutives": "diminutive",
    "slang": "slang",
    "vulgar": "slang",
}


def review(name: str) -> set[str]:
    """The words of one file, in board spelling."""
    return {board_spelling(word) for word in reviewed("ru", name)}


def listed_forms() -> dict[str, str]:
    """The words of `forms.txt`, each with its dictionary form, in listed spelling."""
    pairs = (pair.partition(":") for pair in sorted(reviewed("ru", "forms")))
    return {form: lemma for form, _, lemma in pairs}


def denied() -> set[str]:
    forms = {board_spelling(form) for form in listed_forms()}
    return forms.union(*(review(name) for name in ("nonstandard", *DENY_FILES)))


def allowed() -> set[str]:
    """The words that are playable whatever the source says, in listed spelling."""
    words = reviewed("ru", "allow") | reviewed("ru", "short") | reviewed("ru", "rare")
    if both := denied() & {board_spelling(word) for word in words}:
        raise ValueError(f"ru: words that are both allowed and denied: {sorted(both)}")
    return words
