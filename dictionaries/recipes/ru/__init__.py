"""Russian: the common nouns of OpenCorpora, corrected by the files in `ru/review`.

Words are compared in board spelling throughout; only the results carry ё.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..lists import Lists, board_spelling
from . import diminutives, frequency, opencorpora, refusals
from .opencorpora import ABBREVIATION, NAME, NONSTANDARD, SLANG, Lexeme
from .review import allowed, denied, review

SPELLING = re.compile("[а-яё]{2,}")
UNPLAYABLE = NAME | ABBREVIATION | SLANG | NONSTANDARD

# Suffixes that make a noun which any speaker understands from its root.
REGULAR = re.compile("(ние|тие|ость|ство|[нчщ]ик|[нчщ]ица|тель|изм|ист|истка)$")

# Uses per billion words that make a word common: 3.5 on the Zipf scale.
COMMON = 3200

# Every noun of the source up to this length has been reviewed. So one that is left out, and has no
# other reason, is refused as nonstandard. A longer one may only be rare, and gets no reason.
LONGEST_REVIEWED = 7


def build(sources: Path) -> Lists:
    lexemes = opencorpora.lexemes()
    forms = frequency.of_forms()
    uses = frequency.of_nouns(lexemes, forms)
    lexemes = [each for each in lexemes if SPELLING.fullmatch(each.lemma)]

    found = _by_board_spelling(_dictionary_forms(lexemes))
    attested = {word for word in found if uses[word] or forms[word]}
    suffixed = {word for word in found if diminutives.looks_like_one(word, attested)}
    suffixed -= review("own-meaning")
    chosen = {word for word in found if _is_trusted(word, word in attested)} - suffixed - denied()
    playable = {word: found[word] for word in chosen} | _by_board_spelling(allowed())
    words = set(playable.values())
    pet_forms = {found[word] for word in suffixed}
    unconfirmed = {found[word] for word in found.keys() - playable if len(word) <= LONGEST_REVIEWED}
    reasons = refusals.explain(lexemes, words, pet_forms, unconfirmed, uses, forms)

    return Lists(
        words=words,
        common={playable[word] for word in _common(playable, uses)},
        start={playable[word] for word in review("start")},
        refused={word: why for word, why in reasons.items() if SPELLING.fullmatch(word)},
    )


def _dictionary_forms(lexemes: Iterable[Lexeme]) -> Iterator[str]:
    for noun in (each for each in lexemes if "NOUN" in each.tags):
        for form, tags in noun.forms():
            if "nomn" not in tags or not tags & {"sing", "Pltm"} or tags & UNPLAYABLE:
                continue
            # A lemma is not always the usual spelling: счастье is filed under счастие. Tagged
            # variants (V-be and the like) are colloquial doubles, such as знанье.
            is_variant = any(tag.startswith("V-") for tag in tags)
            if (form == noun.lemma or not is_variant) and SPELLING.fullmatch(form):
                yield form


def _by_board_spelling(words: Iterable[str]) -> dict[str, str]:
    """Of two words with one board spelling, keeps the one with е: небо, not нёбо."""
    return {board_spelling(word): word for word in sorted(words, reverse=True)}


def _is_trusted(word: str, attested: bool) -> bool:
    """The shorter a word, the more it is played, and the more evidence it needs.

    Most of the source's junk is in no text that wordfreq has seen. The real short words that it
    has not seen come from `rare.txt`, and words of up to three letters from the files alone.
    """
    if len(word) <= 3:
        return False
    return attested or len(word) >= 10 or (len(word) >= 8 and bool(REGULAR.search(word)))


def _common(playable: Iterable[str], uses: Counter[str]) -> set[str]:
    frequent = {word for word in playable if uses[word] >= COMMON} - review("rare")
    return (frequent | review("common") | review("start")) - review("uncommon")
