"""How often each lemma is used, from wordfreq's counts of word forms."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import wordfreq

from ..lists import board_spelling
from .opencorpora import Lexeme

# Forms shared with another word add at most this many times what the unshared forms count.
# Without a cap посол would take all of после.
SHARED_CAP = 2


def of_forms() -> Counter[str]:
    """Uses per billion words, by board spelling."""
    counts: Counter[str] = Counter()
    for form, share in wordfreq.get_frequency_dict("ru", "large").items():
        counts[board_spelling(form)] += round(share * 1e9)
    return counts


def of_nouns(lexemes: Iterable[Lexeme], forms: Counter[str]) -> Counter[str]:
    """Uses per billion words of each noun in all its forms, by board spelling."""
    return _of_lemmas(lexemes, forms, nouns=True)


def of_other_words(lexemes: Iterable[Lexeme], forms: Counter[str]) -> Counter[str]:
    """The same for verbs, adjectives and every other part of speech."""
    return _of_lemmas(lexemes, forms, nouns=False)


def _of_lemmas(lexemes: Iterable[Lexeme], forms: Counter[str], *, nouns: bool) -> Counter[str]:
    owners: defaultdict[str, set[tuple[str, bool]]] = defaultdict(set)
    for lexeme in lexemes:
        owner = board_spelling(lexeme.lemma), "NOUN" in lexeme.tags
        for form, _ in lexeme.forms():
            if (spelling := board_spelling(form)) in forms:
                owners[spelling].add(owner)

    own: Counter[str] = Counter()
    shared: Counter[str] = Counter()
    for form, claims in owners.items():
        for lemma, is_noun in claims:
            if is_noun == nouns:
                (own if len(claims) == 1 else shared)[lemma] += forms[form]
    return Counter({lemma: n + min(shared[lemma], SHARED_CAP * n) for lemma, n in own.items()})
