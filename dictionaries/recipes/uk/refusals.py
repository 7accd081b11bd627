"""Reasons for refusing the words that players are likely to try."""

from collections.abc import Iterator, Mapping, Set

from ..lists import Refusal
from .hunspell import Entry, Hunspell
from .nouns import is_plural_noun, is_singular_noun, is_spellable

# Zipf frequencies below which nobody is likely to try a name, or a form of a noun.
RAREST_NAME = 3.0
RAREST_DECLINED = 3.0
# A long form is seldom on the board, so it is explained only if it may be a plural.
LONGEST_OBLIQUE_FORM = 8

# The source lists these as headwords of their own.
IRREGULAR_PLURALS = {
    "дівчата": "дівчина",
    "діти": "дитина",
    "друзі": "друг",
    "квіти": "квітка",
    "кури": "курка",
    "люди": "людина",
    "чудеса": "чудо",
}


def forms(source: Hunspell, words: Set[str], zipf: Mapping[Entry, float]) -> dict[str, Refusal]:
    """Forms of the more frequent nouns. A shared form goes to the most frequent of its nouns."""
    found = {}
    for entry in sorted(zipf, key=lambda entry: (zipf[entry], entry)):
        if entry.word in words and zipf[entry] >= RAREST_DECLINED and _declines(entry):
            for form in filter(_is_likely, source.forms(entry)):
                found[form] = Refusal("form", entry.word)
    return found | {form: Refusal("form", word) for form, word in IRREGULAR_PLURALS.items()}


def capitalised(source: Hunspell, zipf: Mapping[Entry, float]) -> Iterator[tuple[str, Refusal]]:
    """Names and abbreviations, which the source tells by their capital letters."""
    for entry in sorted(zipf):
        word = entry.word.lower()
        if word == entry.word or not is_spellable(word) or zipf[entry] < RAREST_NAME:
            continue
        # Білий is a surname, but whoever tries it means the adjective.
        if any(other.word.islower() and other.word == word for other in source.lookup(word)):
            continue
        yield word, Refusal("name" if entry.word[1:].islower() else "abbreviation")


def of_nonstandard(source: Hunspell, word: str, words: Set[str]) -> Refusal:
    """Whoever tries a headword that no dictionary has may mean a form or a name spelled like it."""
    lemmas = {entry.word for entry in source.analyse(word) if _declines(entry)} & words
    if lemmas:
        return Refusal("form", min(lemmas))
    if any(entry.word == word.capitalize() for entry in source.lookup(word)):
        return Refusal("name")
    return Refusal("nonstandard")


def _declines(entry: Entry) -> bool:
    return is_singular_noun(entry) or is_plural_noun(entry)


def _is_likely(form: str) -> bool:
    may_be_plural = form.endswith(("и", "і", "ї", "а", "я")) and not form.endswith(("ми", "ові"))
    return is_spellable(form) and (len(form) <= LONGEST_OBLIQUE_FORM or may_be_plural)
