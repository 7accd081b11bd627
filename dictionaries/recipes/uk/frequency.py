"""How often each headword is used, from wordfreq's counts of word forms."""

import math
from collections import defaultdict

import wordfreq

from .hunspell import Entry, Hunspell

# Rarer forms are mostly typos, and leaving them out makes the build several times faster.
RAREST_FORM = 3e-8


def zipf_by_entry(source: Hunspell) -> dict[Entry, float]:
    """The Zipf frequency of every entry that is used at all.

    A form that several headwords share is split in proportion to the forms that each has to
    itself. Otherwise йога would be credited with the pronoun його.
    """
    own: defaultdict[str, float] = defaultdict(float)
    analyses: list[tuple[float, list[Entry]]] = []
    for form, frequency in sorted(wordfreq.get_frequency_dict("uk").items()):
        if frequency >= RAREST_FORM and (entries := sorted(source.analyse(form))):
            analyses.append((frequency, entries))
            if len({entry.word for entry in entries}) == 1:
                own[entries[0].word] += frequency

    total: defaultdict[Entry, float] = defaultdict(float)
    for frequency, entries in analyses:
        # An entry with no flags has no other form to be judged by, so it gets a full claim.
        claims = {e.word: own[e.word] + RAREST_FORM if e.flags else frequency for e in entries}
        for entry in entries:
            share = frequency * claims[entry.word] / sum(claims.values())
            # Nor can a shared form be far more frequent than all of a word's own forms.
            total[entry] += min(share, 5 * claims[entry.word])
    return {entry: round(math.log10(frequency) + 9, 2) for entry, frequency in total.items()}


def is_attested(source: Hunspell, entry: Entry) -> bool:
    """Whether wordfreq has seen the headword, or a form that only a name could share with it."""
    seen = wordfreq.get_frequency_dict("uk")
    return entry.word in seen or any(
        all(other.word == entry.word or not other.word.islower() for other in source.analyse(form))
        for form in source.forms(entry)
        if form in seen
    )
