"""Draws the seeded samples by which the meanings and the word lists are judged.

python3 dictionaries/sample.py meanings uk --seed 1
python3 dictionaries/sample.py meanings uk --since 06ee88b --seed 1
python3 dictionaries/sample.py plays plays-uk.tsv --seed 1
"""

import argparse
import random
import subprocess
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENCODING = "utf-8-sig"
MEANINGS_DRAWN = 300
PLAYS_DRAWN = 2000


def rows(text: str) -> list[tuple[str, str]]:
    """The lines of a file of two tab-separated columns, sorted so that their order is no matter."""
    found = []
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip():
            continue
        word, _, value = line.strip().partition("\t")
        if not value:
            raise ValueError(f"line {number} has no second column")
        found.append((word, value))
    return sorted(found)


def committed(path: Path, commit: str) -> str:
    """The text that a file had in a commit."""
    shown = subprocess.run(
        ["git", "show", "--end-of-options", f"{commit}:./{path.name}"],
        cwd=path.parent,
        capture_output=True,
        encoding=ENCODING,
        check=False,
    )
    if shown.returncode != 0:
        raise ValueError(f"git cannot show it at {commit}: {shown.stderr.strip()}")
    return shown.stdout


def draw_meanings(path: Path, since: str | None, rng: random.Random) -> list[tuple[str, str]]:
    """Every meaning is as likely as any other, so rare words have their full share."""
    meanings = rows(path.read_text(encoding=ENCODING))
    if since is not None:
        old = {word for word, _ in rows(committed(path, since))}
        meanings = [(word, meaning) for word, meaning in meanings if word not in old]
    if len(meanings) < MEANINGS_DRAWN:
        raise ValueError(f"fewer than {MEANINGS_DRAWN} meanings to draw from")
    return sorted(rng.sample(meanings, MEANINGS_DRAWN))


def draw_plays(path: Path, rng: random.Random) -> list[tuple[str, str]]:
    """Every play is as likely as any other. Each word comes with how often it was drawn."""
    plays = rows(path.read_text(encoding=ENCODING))
    words = [word for word, _ in plays]
    counts = [int(count) for _, count in plays]
    if sum(counts) < PLAYS_DRAWN:
        raise ValueError(f"fewer than {PLAYS_DRAWN} plays")
    drawn = Counter(rng.sample(words, PLAYS_DRAWN, counts=counts))
    return sorted((word, str(times)) for word, times in drawn.items())


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw a seeded sample to judge.")
    kinds = parser.add_subparsers(dest="kind", required=True)
    meanings = kinds.add_parser("meanings", help=f"{MEANINGS_DRAWN} meanings of a language")
    meanings.add_argument("lang", choices=("en", "ru", "uk"))
    meanings.add_argument(
        "--since", metavar="COMMIT", help="draw only from words that had no meaning in this commit"
    )
    plays = kinds.add_parser("plays", help=f"{PLAYS_DRAWN} plays")
    plays.add_argument("file", type=Path, help="lines of a word, a tab and its count of plays")
    for kind in (meanings, plays):
        kind.add_argument("--seed", type=int, required=True)
    args = parser.parse_args()

    rng = random.Random(args.seed)
    path = ROOT / args.lang / "meanings.tsv" if args.kind == "meanings" else args.file
    try:
        if args.kind == "meanings":
            drawn = draw_meanings(path, args.since, rng)
        else:
            drawn = draw_plays(path, rng)
    except (OSError, ValueError) as error:
        parser.exit(1, f"{path}: {error}\n")
    for word, value in drawn:
        print(f"{word}\t{value}")


if __name__ == "__main__":
    main()
