"""Finds compounds of a prefix and a whole noun, which anyone can make up.

The source has thousands that were met once in the press (мегасвято, екосадиба). The established
ones are far fewer, so it is those that `review/compounds.txt` lists.
"""

from collections.abc import Set

PREFIXES = (
    *("гіпер", "макро", "мега", "мікро", "міні", "мульти", "нано", "супер", "топ", "ультра"),
    *("анти", "бліц", "екс", "квазі", "лже", "напів", "псевдо", "спец"),
    *("арт", "аудіо", "авдіо", "відео", "кіно", "медіа", "порно", "радіо", "теле", "фото"),
    *("веб", "кібер", "крипто", "смарт"),
    *("авіа", "авто", "вело", "мото"),
    *("агро", "біо", "еко", "енерго", "етно", "євро", "нарко"),
)
SHORTEST_BASE = 3


def is_prefixed(word: str, nouns: Set[str]) -> bool:
    bases = (word[len(prefix) :].lstrip("'") for prefix in PREFIXES if word.startswith(prefix))
    return any(len(base) >= SHORTEST_BASE and base in nouns for base in bases)
