"""Second spellings: those that the orthography of 2019 allows, and those that it replaced.

The source has most of them, but often for only some words of a family.
"""

import re
from collections.abc import Set

# Each rule is a pattern, and what may be written in its place.
_RULES = {
    # Greek th is ф or т. The look-arounds keep out зефір, муміфікація and парафін.
    r"(?<![зк])ефір": "етер",
    r"(?<!вер)міф(?!ік)": "міт",
    r"^афін(?=ець|ян)": "атен",
    "анафем": "анатем",
    "арифмет": "аритмет",
    "дифірамб": "дитирамб",
    "ефіоп": "етіоп",
    "кафедр": "катедр",
    "кафізм": "катізм",
    "логарифм": "логаритм",
    "марафон": "маратон",
    "пафос": "патос",
    r"^орфо(?=граф|еп)": "орто",
    # Greek and Latin au is ау or ав, unlike that of саудит or ньюфаундленд.
    r"(?<![рс])ауд(?=и[тф]|і[єоа])": "авд",
    r"^аук(?=ціон)": "авк",
    "інаугур": "інавгур",
    "лауреат": "лавреат",
    r"пауз(?=[аи])": "павз",
    r"фаун(?!д)": "фавн",
    # A few words begin with і or и.
    r"^і(?=рій$|род$)": "и",
    r"^и(?=рій$|род$)": "і",
    # Church titles begin with архі- or архи-.
    r"архі(?=дияк|манд|паст|страт|єпис|єре)": "архи",
    # English h is х or г.
    r"^х(?=інді$|оспіс$|остел$)": "г",
    # The sound j was once written twice (фойє), or not at all (проект).
    r"(?<=[аео])й(?=[єя])": "",
    r"проек(?=[тц])": "проєк",
    r"проєк(?=[тц])": "проек",
    "священик": "священник",
    "священник": "священик",
}


def with_variants(words: Set[str]) -> set[str]:
    """The words in all their spellings. Several rules may apply to one word."""
    found = set(words)
    for pattern, replacement in _RULES.items():
        rule = re.compile(pattern)
        found |= {rule.sub(replacement, word) for word in found if rule.search(word)}
    return found
