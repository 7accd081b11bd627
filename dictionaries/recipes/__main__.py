"""Runs the recipes. `dictionaries/build` prepares their sources and calls this."""

import argparse
from importlib import import_module

from . import lists

LANGUAGES = ("en", "ru", "uk")
SOURCES = lists.ROOT / ".cache" / "debs"


def language(code: str) -> str:
    # argparse's own `choices` refuses an empty list before Python 3.12.
    if code not in LANGUAGES:
        raise argparse.ArgumentTypeError(f"{code!r} is not one of {', '.join(LANGUAGES)}")
    return code


def main() -> None:
    parser = argparse.ArgumentParser(prog="build", description="Rebuild the word lists.")
    parser.add_argument("langs", nargs="*", type=language, metavar="LANG", help="default: all")
    for lang in parser.parse_args().langs or LANGUAGES:
        built: lists.Lists = import_module(f".{lang}", __package__).build(SOURCES)
        lists.write(lang, built)
        print(
            f"{lang}: {len(built.words)} words, {len(built.common)} common, "
            f"{len(built.start)} start words"
        )


if __name__ == "__main__":
    main()
