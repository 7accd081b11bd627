"""Ukrainian: the nouns of Debian's hunspell-uk, corrected by the files in `uk/review/`."""

from pathlib import Path

from ..lists import Lists, Refusal, board_spelling, reviewed
from .frequency import zipf_by_entry
from .hunspell import Hunspell
from .nouns import is_singular_noun


def build(sources: Path) -> Lists:
    source = Hunspell(sources / "usr/share/hunspell/uk_UA")
    zipf = zipf_by_entry(source)
    nouns = [entry for entry in source.entries if is_singular_noun(entry)]
    words = {entry.word for entry in nouns}
    words |= reviewed("uk", "allow") | reviewed("uk", "plural_only")
    words -= reviewed("uk", "diminutives") | reviewed("uk", "obscene")
    words = set({board_spelling(word): word for word in sorted(words)}.values())
    frequent = sorted(e for e in nouns if e.word in words and zipf.get(e, 0) >= 3.5)
    refused = {f: Refusal("form", e.word) for e in frequent for f in source.forms(e)}
    refused |= dict.fromkeys(reviewed("uk", "diminutives"), Refusal("diminutive"))
    return Lists(words, {e.word for e in frequent}, reviewed("uk", "start"), refused)
