"""Russian: the common nouns of OpenCorpora, corrected by the files in `ru/review`."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from ..lists import Lists, Refusal, board_spelling, reviewed
from . import frequency, opencorpora
from .opencorpora import Lexeme

SPELLING = re.compile("[а-яё]{2,}")
NAME = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
ABBREVIATION = frozenset({"Abbr", "Init"})
SLANG = frozenset({"Infr", "Slng"})
UNPLAYABLE = NAME | ABBREVIATION | SLANG | {"Dist", "Erro", "Arch"}


def build(sources: Path) -> Lists:
    lexemes = opencorpora.lexemes()
    uses = frequency.of_nouns(lexemes, frequency.of_forms())
    nouns = [x for x in lexemes if "NOUN" in x.tags and SPELLING.fullmatch(x.lemma)]
    found = {
        form
        for x in nouns
        for form, tags in x.forms()
        if "nomn" in tags
        and tags & {"sing", "Pltm"}
        and not tags & UNPLAYABLE
        and (form == x.lemma or not any(t.startswith("V-") for t in tags))
        and SPELLING.fullmatch(form)
    }
    words = set({board_spelling(w): w for w in sorted(found)}.values())
    common = {w for w in words if uses[board_spelling(w)] >= 3200 and len(w) > 2}
    start = {w for w in common if 4 <= len(w) <= 9 and uses[board_spelling(w)] >= 30000}
    refused = {}
    for x in nouns:
        if x.lemma in common:
            for form, _ in x.forms():
                if SPELLING.fullmatch(form):
                    refused[form] = Refusal("form", x.lemma)
    return Lists(words, common, start, refused)
