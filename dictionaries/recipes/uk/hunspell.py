"""Just enough of Hunspell to decline a headword and to trace a form back to its headwords."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Entry(NamedTuple):
    """A line of the `.dic` file. Each character of `flags` names a group of suffix rules."""

    word: str
    flags: str


@dataclass(frozen=True)
class Rule:
    flag: str
    strip: str
    add: str
    condition: re.Pattern[str]

    def fits(self, word: str) -> bool:
        return word.endswith(self.strip) and self.condition.search(word) is not None


class Hunspell:
    """A dictionary with one-character flags and only suffix rules, as `uk_UA` is."""

    def __init__(self, base: Path) -> None:
        lines = base.with_suffix(".dic").read_text(encoding="utf-8").split()[1:]
        self.entries = [Entry(*line.partition("/")[::2]) for line in lines]
        self._by_word: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            self._by_word[entry.word.lower()].append(entry)

        self._by_flag: defaultdict[str, list[Rule]] = defaultdict(list)
        self._by_ending: defaultdict[str, defaultdict[str, list[Rule]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for rule in _rules(base.with_suffix(".aff")):
            self._by_flag[rule.flag].append(rule)
            self._by_ending[rule.add][rule.strip].append(rule)

    def lookup(self, word: str) -> list[Entry]:
        """The entries spelled `word` in any letter case."""
        return self._by_word.get(word, [])

    def forms(self, entry: Entry) -> set[str]:
        word = entry.word
        return {word} | {
            word.removesuffix(rule.strip) + rule.add
            for flag in entry.flags
            for rule in self._by_flag[flag]
            if rule.fits(word)
        }

    def analyse(self, form: str) -> set[Entry]:
        """Every entry that has the lower-case `form` among its forms, in any letter case."""
        found = set(self.lookup(form))
        for cut in range(len(form) + 1):
            for strip, rules in self._by_ending.get(form[cut:], {}).items():
                word = form[:cut] + strip
                for entry in self.lookup(word):
                    if any(rule.flag in entry.flags and rule.fits(word) for rule in rules):
                        found.add(entry)
        return found


def _rules(path: Path) -> Iterator[Rule]:
    for line in path.read_text(encoding="utf-8").splitlines():
        match line.split():
            # A group's header line has one field fewer, so it does not match.
            case ["SFX", flag, strip, add, condition, *_]:
                yield Rule(
                    flag,
                    strip="" if strip == "0" else strip,
                    add="" if add == "0" else add,
                    condition=re.compile(f"{condition}$"),
                )
