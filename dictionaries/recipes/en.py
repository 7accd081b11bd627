"""English: the common nouns of WordNet that SCOWL also lists, mended by `en/review/`."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from wordfreq import get_frequency_dict

from .lists import Lists, Reason, Refusal, reviewed

PLAYABLE = re.compile(r"[a-z]{2,}")

# SCOWL grades words from 10 (the commonest) to 95; above 70 are the word-game curiosities.
MAX_LEVEL = 70
# The few thousand words that everyone uses daily.
BASIC_LEVEL = 20
# Up to this level a word is in several desk dictionaries, and SCOWL's possessives are reliable.
DESK_LEVEL = 60
UNLISTED = 100
# Above DESK_LEVEL a word must also be met in print. Bots find short words all the time, so those
# must be met more often, or else be listed in allow-rare.txt.
SHORT_LENGTH = 7
SHORT_ZIPF = 1.6
# Any verb takes -er, and large word lists spell many such doers out (fawner, sipper). One that is
# graded above this level must be at least this frequent.
DOER_LEVEL = 55
DOER_ZIPF = 2.0
# The easy bots know words that are at least this frequent and no higher than this level.
COMMON_ZIPF = 3.1
COMMON_LEVEL = 40
# Below this nobody tries a word, so its refusal needs no explanation.
ATTEMPT_ZIPF = 2.0

# The number of WordNet's lexicographer file noun.person.
PERSON_FILE = "18"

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
DENIED: dict[str, Reason] = {
    "deny-names": "name",
    "deny-abbreviations": "abbreviation",
    "deny-diminutives": "diminutive",
    "deny-slang": "slang",
    "deny-offensive": "slang",
    "deny-not-nouns": "not_noun",
    "deny-nonstandard": "nonstandard",
}


@dataclass(frozen=True)
class WordNet:
    # For each noun, what speaks against each of its senses; None for a plain sense.
    senses: dict[str, set[Reason | None]]
    # Nouns with a sense that is not a person.
    things: set[str]
    # Irregular plural to singular.
    irregular: dict[str, str]
    verbs: set[str]
    # Verbs, adjectives and adverbs.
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
    # Names that are only ever written in capitals, such as NASA.
    acronyms: set[str]
    numerals: set[str]

    def level(self, *words: str) -> int:
        """The lowest level at which any of `words` is an ordinary word."""
        return min(self.words.get(word, UNLISTED) for word in words)


def build(sources: Path) -> Lists:
    wordnet = read_wordnet(sources / "usr/share/wordnet")
    scowl = read_scowl(sources / "usr/share/dict/scowl")
    denied = read_denied()
    rare = reviewed("en", "allow-rare")
    allowed = reviewed("en", "allow") | rare
    if both := allowed & denied.keys():
        raise ValueError(f"en: both allowed and denied: {sorted(both)}")

    candidates = {word for word in scowl.words if is_common_noun(word, wordnet, scowl)}
    nouns = {word for word in candidates if is_in_use(word, wordnet, scowl)} | allowed
    nouns |= british_spellings(nouns, scowl)
    plurals = find_plurals(nouns | denied.keys(), wordnet, scowl)
    words = (nouns - plurals.keys() - denied.keys()) | allowed
    if lost := {refusal.lemma for refusal in denied.values() if refusal.lemma} - words:
        raise ValueError(f"en: forms.txt points to words that do not play: {sorted(lost)}")
    # Every short candidate has been reviewed, so no standard dictionary has those that are left.
    leftovers = {word for word in candidates - nouns if len(word) <= SHORT_LENGTH}

    start = reviewed("en", "start")
    unpleasant = reviewed("en", "unpleasant")
    if both := start & unpleasant:
        raise ValueError(f"en: unpleasant start words: {sorted(both)}")
    common = {word for word in words - rare if is_everyday(word, wordnet, scowl)}
    common -= reviewed("en", "common-drop")
    common |= reviewed("en", "common-add") | start
    return Lists(
        words=words,
        common=common - unpleasant,
        start=start,
        refused=dict.fromkeys(leftovers, Refusal("nonstandard"))
        | explain(words, plurals, denied, wordnet, scowl),
    )


def read_denied() -> dict[str, Refusal]:
    denied = {
        word: Refusal(reason) for name, reason in DENIED.items() for word in reviewed("en", name)
    }
    for entry in reviewed("en", "forms"):
        form, lemma = entry.split("=")
        denied[form] = Refusal("form", lemma)
    return denied


def zipf(word: str) -> float:
    """The Zipf frequency, looked up directly: `zipf_frequency` spends its time tokenising."""
    return round(9 + math.log10(get_frequency_dict("en").get(word, 1e-9)), 2)


def is_common_noun(word: str, wordnet: WordNet, scowl: Scowl) -> bool:
    level = scowl.words[word]
    # Two-letter entries are mostly symbols and letter names; the good ones are in allow.txt.
    if level > MAX_LEVEL or len(word) < 3 or not PLAYABLE.fullmatch(word):
        return False
    if word in scowl.numerals or not re.search("[aeiouy]", word):
        return False
    # WordNet lists many bare gerunds (asking); a real noun has a plural or a possessive.
    if is_gerund(word, wordnet) and scowl.level(f"{word}s", f"{word}'s") > DESK_LEVEL:
        return False
    if word in wordnet.senses:
        return None in wordnet.senses[word]
    # WordNet has gaps and stops in 2006, but SCOWL gives possessives to nouns and names alone.
    return (
        max(level, scowl.level(f"{word}'s")) <= DESK_LEVEL
        and word not in scowl.names
        and word not in wordnet.other_parts
    )


def is_in_use(word: str, wordnet: WordNet, scowl: Scowl) -> bool:
    """Whether a noun is frequent enough to play without a review."""
    level = scowl.words[word]
    if level > DOER_LEVEL and zipf(word) < DOER_ZIPF and is_doer(word, wordnet):
        return False
    if word not in wordnet.senses:
        return zipf(word) > 0
    in_print = zipf(word) >= SHORT_ZIPF if len(word) <= SHORT_LENGTH else zipf(word) > 0
    return level <= DESK_LEVEL or in_print


def is_gerund(word: str, wordnet: WordNet) -> bool:
    return is_verb_plus("ing", word, wordnet)


def is_doer(word: str, wordnet: WordNet) -> bool:
    """Whether `word` is a verb with -er that names no tool or other thing."""
    return is_verb_plus("er", word, wordnet) and word not in wordnet.things


def is_verb_plus(suffix: str, word: str, wordnet: WordNet) -> bool:
    stem = word.removesuffix(suffix)
    verbs = {
        stem,
        f"{stem}e",
        re.sub(r"(.)\1$", r"\1", stem),
        re.sub("y$", "ie", stem),
        re.sub("i$", "y", stem),
    }
    return stem != word and len(word) > 4 and not verbs.isdisjoint(wordnet.verbs)


def british_spellings(nouns: set[str], scowl: Scowl) -> set[str]:
    respelt = {re.sub("iz(ation|er)$", r"is\1", noun) for noun in nouns}
    return respelt & scowl.words.keys()


def is_everyday(word: str, wordnet: WordNet, scowl: Scowl) -> bool:
    if zipf(word) < COMMON_ZIPF or scowl.level(word) > COMMON_LEVEL or is_gerund(word, wordnet):
        return False
    # A word that is also something else counts only if most of its tagged uses are as a noun.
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
        for noun in sorted(nouns, key=lambda noun: (zipf(noun), noun))
        for plural in regular_plurals(noun)
        if plural in scowl.words or zipf(plural) >= ATTEMPT_ZIPF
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
    denied: dict[str, Refusal],
    wordnet: WordNet,
    scowl: Scowl,
) -> dict[str, Refusal]:
    """Reasons for likely attempts; where several apply, the later one below wins."""
    reasons: dict[str, Reason] = dict.fromkeys(scowl.abbreviations, "abbreviation")
    for word, level in scowl.names.items():
        if level < scowl.abbreviations.get(word, UNLISTED):
            reasons[word] = "name"
    reasons |= dict.fromkeys(scowl.acronyms, "abbreviation")
    for word, objections in wordnet.senses.items():
        if objections == {"slang"} and word not in wordnet.other_parts:
            reasons[word] = "slang"
        elif objections == {"name"}:
            reasons.setdefault(word, "name")
    refused = {
        word: Refusal(reason)
        for word, reason in reasons.items()
        # Whoever tries "nice" or "said" means the ordinary word, not the place.
        if zipf(word) >= ATTEMPT_ZIPF and (reason == "slang" or scowl.level(word) > DESK_LEVEL)
    }

    for plural, noun in plurals.items():
        # Wales is far more frequent than wale, so it was hardly meant as a plural.
        may_be_name = plural in scowl.names and scowl.level(plural) > BASIC_LEVEL
        if may_be_name and zipf(plural) > zipf(noun) + 1:
            refused[plural] = Refusal("name")
        elif noun in words:
            refused[plural] = Refusal("form", noun)
        elif denied.get(noun) == Refusal("slang"):
            refused[plural] = Refusal("slang")

    refused |= denied
    return {word: refusal for word, refusal in refused.items() if PLAYABLE.fullmatch(word)}


def read_wordnet(folder: Path) -> WordNet:
    senses: dict[str, set[Reason | None]] = defaultdict(set)
    things: set[str] = set()
    for fields in records(folder / "data.noun"):
        for word, objection in synset_members(fields):
            if PLAYABLE.fullmatch(word):
                senses[word].add(objection)
                if fields[1] != PERSON_FILE:
                    things.add(word)

    noun_uses: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    for key, _, count in records(folder / "cntlist.rev"):
        word, _, sense = key.partition("%")
        uses[word] += int(count)
        if sense.startswith("1"):
            noun_uses[word] += int(count)

    verbs, adjectives, adverbs = (
        {fields[0] for fields in records(folder / f"index.{part}")}
        for part in ("verb", "adj", "adv")
    )
    return WordNet(
        senses=dict(senses),
        things=things,
        irregular={fields[0]: fields[1] for fields in records(folder / "noun.exc")},
        verbs=verbs,
        other_parts=verbs | adjectives | adverbs,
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
    def entries(*kinds: str) -> Iterator[tuple[str, int]]:
        for path in sorted(path for kind in kinds for path in folder.glob(f"*-{kind}.*")):
            # The Australian lists add little but slang, and grade it as common.
            if path.name.startswith("australian"):
                continue
            level = int(path.suffix[1:])
            # The board has no accents: café is played as cafe.
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
            for entry in text.encode("ascii", "ignore").decode().split():
                yield entry, level

    def levels(graded: Iterable[tuple[str, int]]) -> dict[str, int]:
        found: dict[str, int] = {}
        for entry, level in graded:
            word = entry.lower()
            found[word] = min(level, found.get(word, level))
        return found

    capitalised = list(entries("upper", "proper-names"))
    names = levels((entry, level) for entry, level in capitalised if not entry.isupper())
    return Scowl(
        words=levels(entries("words")),
        names=names,
        abbreviations=levels(entries("abbreviations")),
        acronyms={entry.lower() for entry, _ in capitalised} - names.keys(),
        numerals={entry for entry, _ in entries("roman-numerals")},
    )
