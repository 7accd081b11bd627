"""Explains the refused words that players are likely to try."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..lists import Reason, Refusal, board_spelling, reviewed
from . import frequency
from .opencorpora import ABBREVIATION, NAME, SLANG, Lexeme
from .review import DENY_FILES, listed_forms

# Uses per billion words. A plural is tried far more often than any other form, so it needs less.
LIKELY_NAME = 100
LIKELY_PLURAL = 20
LIKELY_FORM = 200

# Longer words are seldom found on a board.
LONGEST_FORM = 10

# Whoever tries коля or дели means the name, not a gerund or an imperative.
SELDOM_TRIED = ABBREVIATION | {"GRND", "impr"}


def explain(
    lexemes: list[Lexeme],
    playable: set[str],
    diminutives: Iterable[str],
    unconfirmed: set[str],
    uses: Counter[str],
    forms: Counter[str],
) -> dict[str, Refusal]:
    """One reason for each board spelling. Where several apply, the later one below wins."""
    tagged = list(_tagged(lexemes, forms))
    nonstandard = unconfirmed | reviewed("ru", "nonstandard")
    reasons = [(word, Refusal("nonstandard")) for word in sorted(nonstandard)]
    reasons += [(word, Refusal("diminutive")) for word in sorted(diminutives)] + tagged
    taken = {board_spelling(word) for word, _ in tagged}
    # A rare word owes most of its count to others, so its forms give way: щипцами is not щипец's.
    rare = reviewed("ru", "rare")
    for form, lemma in _inflected(lexemes, rare, uses, forms):
        if board_spelling(form) not in taken:
            reasons.append((form, Refusal("form", lemma)))
    for form, lemma in _inflected(lexemes, playable - rare, uses, forms):
        # Лена is far commoner than any noun that it could be a form of. Цвета is common too, but
        # the name's other forms show that it owes this to цвет.
        word = board_spelling(form)
        if word not in taken or min(forms[word], uses[word]) <= uses[board_spelling(lemma)]:
            reasons.append((form, Refusal("form", lemma)))
    for form, lemma in listed_forms().items():
        if lemma not in playable:
            raise ValueError(f"ru: {form} is listed as a form of {lemma}, which is not playable")
        reasons.append((form, Refusal("form", lemma)))
    for name, reason in DENY_FILES.items():
        reasons += [(word, Refusal(reason)) for word in sorted(reviewed("ru", name))]
    return dict({board_spelling(word): (word, why) for word, why in reasons}.values())


def _tagged(lexemes: list[Lexeme], forms: Counter[str]) -> Iterator[tuple[str, Refusal]]:
    # Whoever tries по or белый does not mean the river or the poet.
    other_words = {board_spelling(each.lemma) for each in lexemes if "NOUN" not in each.tags}
    other_words |= _forms_of_commoner_words(lexemes, forms)
    kinds: list[tuple[frozenset[str], Reason, int]] = [
        (SLANG, "slang", 0),
        (NAME, "name", LIKELY_NAME),
        (ABBREVIATION, "abbreviation", 0),
    ]
    for tags, reason, least in kinds:
        for lemma in sorted(each.lemma for each in lexemes if each.tags & tags):
            word = board_spelling(lemma)
            if forms[word] >= least and word not in other_words:
                yield lemma, Refusal(reason)


def _forms_of_commoner_words(lexemes: list[Lexeme], forms: Counter[str]) -> set[str]:
    """Forms that a verb or an adjective is common enough to account for: дали, шагал."""
    uses = frequency.of_other_words(lexemes, forms)
    return {
        word
        for each in lexemes
        if "NOUN" not in each.tags and (most := uses[board_spelling(each.lemma)])
        for form, tags in each.forms()
        if 0 < forms[word := board_spelling(form)] <= most and not tags & SELDOM_TRIED
    }


def _inflected(
    lexemes: list[Lexeme], playable: set[str], uses: Counter[str], forms: Counter[str]
) -> Iterator[tuple[str, str]]:
    """Likely forms of playable nouns with their dictionary form, the commonest noun last."""
    nouns = (each for each in lexemes if "NOUN" in each.tags and not each.tags & NAME)
    for noun in sorted(nouns, key=lambda noun: (uses[board_spelling(noun.lemma)], noun.lemma)):
        nominatives = (form for form, tags in noun.forms() if "nomn" in tags and form in playable)
        if not (lemma := next(nominatives, None)):
            continue
        for form, tags in noun.forms():
            word = board_spelling(form)
            least = LIKELY_PLURAL if {"plur", "nomn"} <= tags else LIKELY_FORM
            if len(word) <= LONGEST_FORM and forms[word] >= least and not tags & ABBREVIATION:
                yield form, lemma
