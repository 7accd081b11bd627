"""Which headwords of `uk_UA.dic` are common nouns, judging by their suffix flags.

The flag letters change between releases. These were found from the endings that each flag
produces in `uk_UA.aff` of hunspell-uk 7.5.0.
"""

import re

from .hunspell import Entry

_FEMININE = frozenset("%ADF")  # книга, радість, сіль, осінь
_MASCULINE = frozenset("01234")  # міст, завод, корінь, палець, лікар
_NEUTER = frozenset("QVva")  # слово, вовчище, теля, ім'я
_SINGULAR = _FEMININE | _MASCULINE | _NEUTER
_PLURAL = frozenset("nop")  # ножиці, but also томати

_SPELLING = re.compile(r"[а-щьюяґєії]+(?:'[яюєї][а-щьюяґєії]*)*")


def is_spellable(word: str) -> bool:
    """Whether `word` is in lower case and can be laid out on the board."""
    return len(word) >= 2 and _SPELLING.fullmatch(word) is not None


def is_singular_noun(entry: Entry) -> bool:
    return is_spellable(entry.word) and not _SINGULAR.isdisjoint(entry.flags)


def is_plural_noun(entry: Entry) -> bool:
    return is_spellable(entry.word) and not _PLURAL.isdisjoint(entry.flags)


def has_no_singular(entry: Entry) -> bool:
    """Whether the suffix alone shows it, as in ласощі. Other such nouns are reviewed."""
    return is_plural_noun(entry) and entry.word.endswith("ощі")
