"""Ukrainian: the nouns of Debian's hunspell-uk, corrected by the files in `uk/review/`."""

import re
from collections.abc import Mapping, Set
from pathlib import Path

from ..lists import Lists, Reason, Refusal, board_spelling, reviewed
from . import refusals
from .compounds import is_prefixed
from .diminutives import is_diminutive
from .frequency import is_attested, zipf_by_entry
from .hunspell import Entry, Hunspell
from .nouns import has_no_singular, is_singular_noun, is_spellable
from .spellings import with_variants

COMMON_ZIPF = 3.45
LONGEST_SHORT_WORD = 7

ALLOW_FILES = ("allow", "adjectival", "indeclinable", "plural_only", "rare", "two_letters")
DENY_FILES: dict[str, Reason] = {
    "names": "name",
    "abbreviations": "abbreviation",
    "diminutives": "diminutive",
    "slang": "slang",
    "obscene": "slang",
    "not_nouns": "not_noun",
}

# Roots that are offensive in any compound. The others are in `review/obscene.txt`, word by word.
OFFENSIVE_ROOT = re.compile(
    "^(жид[оі]|кацап|хохл[яу]|москал|підар|курв[аия]|жоп|бзд|перд|сц[ия]к|гівн)|педераст"
)


def build(sources: Path) -> Lists:
    source = Hunspell(sources / "usr/share/hunspell/uk_UA")
    zipf = zipf_by_entry(source)

    nouns = {e.word for e in source.entries if is_singular_noun(e) or has_no_singular(e)}
    allowed = {word for name in ALLOW_FILES for word in _review(name)}
    nonstandard = _review("nonstandard")
    denied = _denied_by_rule(nouns - allowed, bases=nouns)
    for name, reason in DENY_FILES.items():
        denied |= dict.fromkeys(_review(name), Refusal(reason))
    if both := allowed & (denied.keys() | nonstandard):
        raise ValueError(f"uk: both allowed and denied: {sorted(both)}")

    candidates = {word for word in nouns if len(word) > 2} - allowed - denied.keys()
    nonstandard |= {word for word in candidates if _is_short_and_unused(source, word)}
    nonstandard |= _made_up(candidates, bases=nouns | allowed)
    listed = (candidates - nonstandard) | allowed
    words = _one_per_board_spelling(with_variants(listed) - denied.keys())

    refused = {word: refusals.of_nonstandard(source, word, words) for word in nonstandard}
    refused |= refusals.forms(source, words, zipf)
    refused |= refusals.capitalised(source, zipf)
    refused |= denied
    refused = {word: refused[word] for word in _one_per_board_spelling(refused.keys())}
    common = _common((words & listed) - _review("rare"), zipf)
    return Lists(words, common, _review("start"), refused)


def _review(name: str) -> set[str]:
    words = reviewed("uk", name)
    if misspelt := sorted(word for word in words if not is_spellable(word)):
        raise ValueError(f"uk/review/{name}.txt: not lower-case Ukrainian words: {misspelt}")
    return words


def _denied_by_rule(words: Set[str], bases: Set[str]) -> dict[str, Refusal]:
    denied = {}
    for word in words - _review("not_diminutives"):
        if OFFENSIVE_ROOT.search(word):
            denied[word] = Refusal("slang")
        elif is_diminutive(word, bases):
            denied[word] = Refusal("diminutive")
    return denied


def _made_up(words: Set[str], bases: Set[str]) -> set[str]:
    established = with_variants(_review("compounds"))
    return {word for word in words - established if is_prefixed(word, bases)}


def _is_short_and_unused(source: Hunspell, word: str) -> bool:
    """Short words are the ones that get played, and the source's unused ones are largely dialect
    or nonce words. The sound ones are in `review/rare.txt`. Long unused words are mostly regular
    derivatives, so they stay.
    """
    return len(board_spelling(word)) <= LONGEST_SHORT_WORD and not any(
        is_attested(source, entry) for entry in source.lookup(word) if entry.word == word
    )


def _one_per_board_spelling(words: Set[str]) -> set[str]:
    """Of two words that differ only by an apostrophe, keeps the one without it."""
    return set({board_spelling(word): word for word in sorted(words)}.values())


def _common(words: Set[str], zipf: Mapping[Entry, float]) -> set[str]:
    frequent = {entry.word for entry, value in zipf.items() if value >= COMMON_ZIPF}
    return (frequent & words) - _review("not_common") | _review("common") | _review("start")
