"""The lexemes of the OpenCorpora dictionary, read from pymorphy3's compiled form."""

import struct
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import pymorphy3

Tags = frozenset[str]

NAME = frozenset({"Name", "Surn", "Patr", "Geox", "Orgn", "Trad"})
ABBREVIATION = frozenset({"Abbr", "Init"})
SLANG = frozenset({"Infr", "Slng"})
NONSTANDARD = frozenset({"Dist", "Erro", "Arch"})


@dataclass(frozen=True)
class Slot:
    """One form of a paradigm."""

    prefix: str
    ending: str
    tags: Tags


@dataclass(frozen=True)
class Lexeme:
    lemma: str
    paradigm: tuple[Slot, ...]

    @property
    def tags(self) -> Tags:
        return self.paradigm[0].tags

    def forms(self) -> Iterator[tuple[str, Tags]]:
        stem = self.lemma.removesuffix(self.paradigm[0].ending)
        for slot in self.paradigm:
            yield slot.prefix + stem + slot.ending, slot.tags


def lexemes() -> list[Lexeme]:
    dictionary = pymorphy3.MorphAnalyzer(lang="ru").dictionary

    @cache
    def paradigm(number: int) -> tuple[Slot, ...]:
        return tuple(
            Slot(prefix, ending, frozenset(tag.grammemes))
            for prefix, tag, ending in dictionary.build_paradigm_info(number)
        )

    return [Lexeme(lemma, paradigm(number)) for lemma, number in _lemmas(dictionary.words)]


def _lemmas(words: Any) -> Iterator[tuple[str, int]]:  # noqa: ANN401 (the library is untyped)
    """Each lemma with the number of its paradigm.

    The library's own iterator takes minutes over the five million forms. This walk visits each
    node of the automaton once. A key is the form, byte 1, then (paradigm, slot) in base 64.
    """
    automaton, guide = words.dct, words.guide

    def edges(node: int) -> Iterator[tuple[int, int]]:
        label = guide.child(node)
        while label:
            child = automaton.follow_char(label, node)
            yield label, child
            label = guide.sibling(child)

    @cache
    def payloads(node: int) -> list[bytes]:
        found = [bytes([label]) + rest for label, child in edges(node) for rest in payloads(child)]
        return found or [b""]

    @cache
    def tails(node: int) -> tuple[tuple[bytes, int], ...]:
        found: list[tuple[bytes, int]] = []
        for label, child in edges(node):
            if label == 1:
                places = (struct.unpack(">HH", b64decode(text)) for text in payloads(child))
                found += [(b"", number) for number, slot in places if slot == 0]
            else:
                found += [(bytes([label]) + tail, number) for tail, number in tails(child)]
        return tuple(found)

    return ((lemma.decode(), number) for lemma, number in tails(automaton.ROOT))
