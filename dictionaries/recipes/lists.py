"""What a recipe produces, and the files it is written to."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

ROOT = Path(__file__).resolve().parent.parent

Reason = Literal["name", "abbreviation", "diminutive", "slang", "form", "not_noun", "nonstandard"]


@dataclass(frozen=True)
class Refusal:
    """Why a word is not playable; `lemma` is the dictionary form of a `form`."""

    reason: Reason
    lemma: str = ""


@dataclass(frozen=True)
class Lists:
    """One language's lists, in listed spelling: lower case, NFC, with ё and `'` kept."""

    words: set[str]
    common: set[str]
    start: set[str]
    refused: dict[str, Refusal]


def board_spelling(word: str) -> str:
    return word.replace("'", "").replace("ё", "е")


def reviewed(lang: str, name: str) -> set[str]:
    """The words of `LANG/review/NAME.txt`: split on white space, `#` starts a comment."""
    text = (ROOT / lang / "review" / f"{name}.txt").read_text(encoding="utf-8-sig")
    return {word for line in text.splitlines() for word in line.partition("#")[0].split()}


def write(lang: str, lists: Lists) -> None:
    if strays := (lists.common | lists.start) - lists.words:
        raise ValueError(f"{lang}: common or start words that are not playable: {sorted(strays)}")
    playable = {board_spelling(word) for word in lists.words}
    _write_lines(ROOT / lang / "words.txt", lists.words)
    _write_lines(ROOT / lang / "common.txt", lists.common)
    _write_lines(ROOT / lang / "start.txt", lists.start)
    _write_lines(
        ROOT / lang / "refused.tsv",
        (
            f"{word}\t{refusal.reason}\t{refusal.lemma}".rstrip("\t")
            for word, refusal in lists.refused.items()
            if board_spelling(word) not in playable
        ),
    )


def _write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8", newline="\n")
