"""Which headwords of `uk_UA.dic` are common nouns, judging by their suffix flags.

The flag letters change between releases. These were found from the endings that each flag
produces in `uk_UA.aff` of hunspell-uk 7.5.0.
"""

import re

from .hunspell import Entry

FEMININE = frozenset("%ADF")  # книга, радість, сіль, осінь
MASCULINE = frozenset("01234")  # міст, завод, корінь, палець, лікар
NEUTER = frozenset("QV")  # слово, вовчище
# `R` also declines pronouns, so теля and ім'я are told by their second flag.
NEUTER_WITH_GROWING_STEM = frozenset("va")
PLURAL = frozenset("nop")  # ножиці, but also томати
SINGULAR = FEMININE | MASCULINE | NEUTER | NEUTER_WITH_GROWING_STEM

_SPELLING = re.compile(r"[а-щьюяґєії]+(?:'[яюєї][а-щьюяґєії]*)*")


def is_spellable(word: str) -> bool:
    """Whether `word` is in lower case and can be laid out on the board."""
    return len(word) >= 2 and _SPELLING.fullmatch(word) is not None


def is_singular_noun(entry: Entry) -> bool:
    return is_spellable(entry.word) and not SINGULAR.isdisjoint(entry.flags)


def is_plural_noun(entry: Entry) -> bool:
    return is_spellable(entry.word) and not PLURAL.isdisjoint(entry.flags)
