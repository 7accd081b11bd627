"""Finds diminutives and augmentatives, which the source does not tag, by their suffixes.

Only suffixes that seldom do anything else are here. Most words in -ка, -ок, -ец and -ина have a
meaning of their own, so the diminutives among them are listed in `ru/review/diminutives.txt`.
"""

from collections.abc import Container, Iterator

MASCULINE = ("", "ь", "й", "ок", "ек", "ец")
FEMININE = ("а", "я", "ь", "ка", "ька")
NEUTER = ("о", "е", "ко", "ье")
PLURAL = ("ы", "и", "ки")

# Each suffix, with the endings that the base word may have in its place.
SUFFIXES = {
    **dict.fromkeys(("ик", "чик", "очек", "ечек", "ичек", "ышек", "ишек", "ушек"), MASCULINE),
    **dict.fromkeys(("очка", "ечка", "ичка", "онька", "енька", "онка", "енка", "ища"), FEMININE),
    **dict.fromkeys(("ушка", "юшка", "ишка", "ашка"), FEMININE + MASCULINE),
    **dict.fromkeys(("ишко", "ышко", "ушко", "юшко", "ище"), MASCULINE + NEUTER),
    **dict.fromkeys(("очко", "ечко", "ице", "ецо", "ьице", "це", "цо", "ьце", "ьцо"), NEUTER),
    **dict.fromkeys(("очки", "ечки", "ишки", "ики", "чики", "онки", "енки"), PLURAL),
}

# After these consonants -чик names a person or a tool: переводчик, счётчик.
AGENTS = ("дчик", "тчик", "зчик", "счик", "жчик")

# The stem's last consonant changes before a suffix: рука, ручища.
HARDENED = {"ч": "кц", "ж": "г", "ш": "х"}


def looks_like_one(word: str, nouns: Container[str]) -> bool:
    """Whether `word` is one of `nouns` plus a suffix. All are in board spelling."""
    return not word.endswith(AGENTS) and any(base in nouns for base in _bases(word))


def _bases(word: str) -> Iterator[str]:
    for suffix, endings in SUFFIXES.items():
        stem = word.removesuffix(suffix)
        if stem != word and len(stem) > 1:
            stems = [stem, *(stem[:-1] + letter for letter in HARDENED.get(stem[-1], ""))]
            if stem.endswith("ль"):  # Л is softened before a suffix: стул, стульчик.
                stems.append(stem[:-1])
            yield from (stem + ending for stem in stems for ending in endings)
