"""English: the common nouns of WordNet that SCOWL also lists, mended by `en/review/`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from wordfreq import zipf_frequency

from .lists import Lists, Reason, Refusal, reviewed

PLAYABLE = re.compile(r"[a-z]{2,}")

# SCOWL grades words from 10 (the commonest) to 95; above 70 are the word-game curiosities.
MAX_LEVEL = 70
COMMON_ZIPF = 3.2
# Below this nobody tries a word, so its refusal needs no explanation.
ATTEMPT_ZIPF = 2.0

# WordNet's usage domains that rule a sense out, by the offset of their synset.
USAGE: dict[str, Reason] = {
    "06717170": "slang",  # disparagement
    "06718862": "slang",  # ethnic slur
    "07124340": "slang",  # obscenity
    "07157273": "slang",
    "06845599": "name",  # trade name
    "06851742": "name",  # trademark
    "07091902": "abbreviation",  # acronym
}

# Review files of words that are not playable, with the reason a player is given.
DENIED: dict[str, Reason | None] = {
    "deny-names": "name",
    "deny-abbreviations": "abbreviation",
    "deny-diminutives": "diminutive",
    "deny-slang": "slang",
    "deny-offensive": "slang",
    "deny-other": None,
}


@dataclass(frozen=True)
class WordNet:
    # For each noun, what speaks against each of its senses; None for a plain sense.
    senses: dict[str, set[Reason | None]]
    # Irregular plural to singular.
    irregular: dict[str, str]
    # Words that are also verbs, adjectives or adverbs.
    other_parts: set[str]
    # Uses in the sense-tagged corpus: as a noun, and in all.
    noun_uses: Counter[str]
    uses: Counter[str]


@dataclass(frozen=True)
class Scowl:
    # Each maps a lower-cased entry to the lowest level that lists it.
    words: dict[str, int]
    names: dict[str, int]
    abbreviations: dict[str, int]
    numerals: set[str]


def build(sources: Path) -> Lists:
    wordnet = read_wordnet(sources / "usr/share/wordnet")
    scowl = read_scowl(sources / "usr/share/dict/scowl")
    denied = {word: reason for name, reason in DENIED.items() for word in reviewed("en", name)}
    allowed = reviewed("en", "allow")
    if both := allowed & denied.keys():
        raise ValueError(f"en: both allowed and denied: {sorted(both)}")

    nouns = {word for word in wordnet.senses if is_common_noun(word, wordnet, scowl)} | allowed
    plurals = find_plurals(nouns - denied.keys(), wordnet, scowl)
    words = (nouns - plurals.keys() - denied.keys()) | allowed

    common = {word for word in words if is_everyday(word, wordnet, scowl)}
    return Lists(
        words=words,
        common=common,
        start={word for word in common if 4 <= len(word) <= 9 and zipf_frequency(word, "en") > 4.3},
        refused=explain(words, plurals, denied, wordnet, scowl),
    )


def is_common_noun(word: str, wordnet: WordNet, scowl: Scowl) -> bool:
    return (
        None in wordnet.senses[word]
        and scowl.words.get(word, 100) <= MAX_LEVEL
        # Two-letter entries are mostly symbols and letter names; the good ones are listed.
        and len(word) > 2
        and word not in scowl.numerals
        and re.search("[aeiouy]", word) is not None
    )


def is_everyday(word: str, wordnet: WordNet, scowl: Scowl) -> bool:
    if zipf_frequency(word, "en") < COMMON_ZIPF or scowl.words.get(word, 100) > 40:
        return False
    return word not in wordnet.other_parts or 2 * wordnet.noun_uses[word] > wordnet.uses[word]


def regular_plurals(noun: str) -> Iterator[str]:
    if re.search("(s|x|z|ch|sh|o)$", noun):
        yield f"{noun}es"
    if re.search("[^aeiou]y$", noun):
        yield f"{noun[:-1]}ies"
    if not noun.endswith("s"):
        yield f"{noun}s"
    if noun.endswith("man"):
        yield f"{noun[:-3]}men"


def find_plurals(nouns: set[str], wordnet: WordNet, scowl: Scowl) -> dict[str, str]:
    """Maps each attested plural to its singular, the most frequent one if there are several."""
    plurals = {
        plural: noun
        for noun in sorted(nouns, key=lambda noun: (zipf_frequency(noun, "en"), noun))
        for plural in regular_plurals(noun)
        if plural in scowl.words or zipf_frequency(plural, "en") >= ATTEMPT_ZIPF
    }
    irregular = {
        plural: noun
        for plural, noun in wordnet.irregular.items()
        if noun in nouns and plural != noun
    }
    return irregular | plurals


def explain(
    words: set[str],
    plurals: dict[str, str],
    denied: dict[str, Reason | None],
    wordnet: WordNet,
    scowl: Scowl,
) -> dict[str, Refusal]:
    """Reasons for likely attempts; where several apply, the later one below wins."""
    reasons: dict[str, Reason] = {}
    reasons |= {word: "abbreviation" for word in scowl.abbreviations}
    reasons |= {word: "name" for word in scowl.names}
    refused = {
        word: Refusal(reason)
        for word, reason in reasons.items()
        if scowl.words.get(word, 100) > 50 and zipf_frequency(word, "en") >= ATTEMPT_ZIPF
    }
    refused |= {plural: Refusal("form", noun) for plural, noun in plurals.items() if noun in words}
    refused |= {word: Refusal(reason) for word, reason in denied.items() if reason}
    return {word: refusal for word, refusal in refused.items() if PLAYABLE.fullmatch(word)}


def read_wordnet(folder: Path) -> WordNet:
    senses: dict[str, set[Reason | None]] = defaultdict(set)
    for fields in records(folder / "data.noun"):
        for word, objection in synset_members(fields):
            if PLAYABLE.fullmatch(word):
                senses[word].add(objection)

    noun_uses: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    for key, _, count in records(folder / "cntlist.rev"):
        word, _, sense = key.partition("%")
        uses[word] += int(count)
        if sense.startswith("1"):
            noun_uses[word] += int(count)

    return WordNet(
        senses=dict(senses),
        irregular={fields[0]: fields[1] for fields in records(folder / "noun.exc")},
        other_parts={
            fields[0]
            for part in ("verb", "adj", "adv")
            for fields in records(folder / f"index.{part}")
        },
        noun_uses=noun_uses,
        uses=uses,
    )


def records(path: Path) -> Iterator[list[str]]:
    """The fields of each line of a WordNet file, without the licence header and the glosses."""
    for line in path.read_text(encoding="ascii").splitlines():
        if not line.startswith(" "):
            yield line.partition("|")[0].split()


def synset_members(fields: list[str]) -> Iterator[tuple[str, Reason | None]]:
    """Each word of a synset, and what rules this sense of it out. The format is wndb(5)."""
    end = 4 + 2 * int(fields[3], 16)
    pointers = [fields[at : at + 4] for at in range(end + 1, len(fields), 4)]
    for number, word in enumerate(fields[4:end:2], start=1):
        objection: Reason | None = None
        if not word.islower():
            objection = "abbreviation" if word.isupper() else "name"
        for symbol, target, _, members in pointers:
            # Member 0 means that the pointer holds for the whole synset.
            if symbol == ";u" and target in USAGE and int(members[:2], 16) in (0, number):
                objection = USAGE[target]
            elif symbol == "@i":
                objection = "name"
        yield word.lower(), objection


def read_scowl(folder: Path) -> Scowl:
    def levels(*kinds: str) -> dict[str, int]:
        found: dict[str, int] = {}
        for path in (path for kind in kinds for path in folder.glob(f"*-{kind}.*")):
            level = int(path.suffix[1:])
            for entry in path.read_text(encoding="utf-8").lower().split():
                found[entry] = min(level, found.get(entry, level))
        return found

    return Scowl(
        words=levels("words"),
        names=levels("upper", "proper-names"),
        abbreviations=levels("abbreviations"),
        numerals=set(levels("roman-numerals")),
    )
