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
            if is_noun:
                (own if len(claims) == 1 else shared)[lemma] += forms[form]
    return Counter({lemma: n + min(shared[lemma], SHARED_CAP * n) for lemma, n in own.items()})
