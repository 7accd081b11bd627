"""Finds diminutives and augmentatives, which the source does not mark.

Only suffixes that nearly always mean "little" or "huge" are handled here. With -ка, -ок, -ець and
-ина the derived word has a meaning of its own more often than not (марка, білок, рубець, свинина),
so those diminutives are listed in `review/diminutives.txt`.
"""

import re
from collections.abc import Iterator, Set

# These need no base word, so they also catch changed stems: рученька, матусенька, кошенятко.
_ALWAYS = re.compile(r".{2,}(?:[оеє]ньк[ао]|[ая]тко|[ая]точко|[оеєя]чко|[оеє]чок)")

# A suffix, and the endings that the base word may have in its place.
_ON_A_BASE = {
    "очка": ("ка", "а"),  # зірочка
    "ечка": ("ка", "ька", "а", "я"),  # книжечка
    "єчка": ("йка", "я"),  # копієчка
    "ичка": ("иця", "а"),  # водичка
    "инка": ("ина",),  # хатинка
    "чик": ("", "ь", "ець"),  # стільчик
    "ик": ("", "ь"),  # ножик
    "це": ("о", "е"),  # деревце
    "ьце": ("о",),  # крильце
    "ичок": ("ик",),  # чайничок
    "ачок": ("ак",),  # піджачок
    "ячок": ("як",),  # хом'ячок
    "учок": ("ук",),  # борсучок
    "ельце": ("ло",),  # крісельце
    "енце": ("но", "о"),  # гнізденце
    "ище": ("", "ь", "а", "я", "о"),  # вовчище
    "ища": ("а", "я"),  # ручища
    "исько": ("", "ь", "а", "я", "о", "ець"),  # вітрисько
    "юга": ("", "ь", "а", "я"),  # вітрюга
    "юка": ("", "ь", "а", "я"),  # звірюка
    "яка": ("", "ь", "а", "я"),  # коняка
    "уся": ("а", "я"),  # мамуся
    "уня": ("а", "я"),  # бабуня
}

_SOFTENED = {"ч": "кц", "ж": "г", "ш": "х"}


def is_diminutive(word: str, nouns: Set[str]) -> bool:
    if _ALWAYS.fullmatch(word):
        return True
    return any(
        stem + ending in nouns
        for suffix, endings in _ON_A_BASE.items()
        if word.endswith(suffix) and len(word) >= len(suffix) + 2
        for stem in _stems(word.removesuffix(suffix))
        for ending in endings
    )


def _stems(stem: str) -> Iterator[str]:
    """The shapes that `stem` may have had before a suffix was added."""
    for last in stem[-1] + _SOFTENED.get(stem[-1], ""):
        plain = stem[:-1] + last
        yield plain
        yield re.sub(r"[ое](?=[^аеєиіїоуюя]+$)", "і", plain)  # столик, стіл
        yield re.sub(r"і(?=[^аеєиіїоуюя]+$)", "о", plain)  # голівка, голова
        yield f"{plain[:-1]}е{last}"  # вітрище, вітер
    yield stem.removesuffix("ь")  # пальчик, палець
