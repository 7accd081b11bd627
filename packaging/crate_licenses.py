"""Writes crate-licenses.txt, which `balda licenses` prints, from the crates' own licence files.

With --check, it fails if that file is out of date. Either way it fails on a licence that is not
known to allow shipping the binary under Balda's own terms.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

OUTPUT = Path(__file__).resolve().with_name("crate-licenses.txt")
TARGETS = [
    f"{processor}-unknown-linux-{libc}"
    for processor in ("x86_64", "aarch64")
    for libc in ("gnu", "musl")
]
NOTICE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
ALLOWED = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "ISC",
    "MIT",
    "MPL-2.0",
    "Unicode-3.0",
    "Unlicense",
    "Zlib",
}
PREFACE = """\
The binary is built from these crates, whose source is on crates.io. It also holds Rust's standard
library (MIT OR Apache-2.0, by the Rust Project Developers) and SQLite (public domain). The static
binary holds musl (MIT) too, whose notice is in LICENSE.musl beside it.
"""

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=OUTPUT.parent, text=True)


def linked_crates() -> list[Crate]:
    """`cargo metadata` alone would add the crates that only the tests' features bring in."""
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges=normal", "--prefix=none", "--color=never", *targets)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    platforms = [f"--filter-platform={target}" for target in TARGETS]
    known = json.loads(cargo("metadata", "--format-version=1", *platforms))["packages"]
    crates = [c for c in known if c["source"] and (c["name"], f"v{c['version']}") in linked]
    return sorted(crates, key=title)


def title(crate: Crate) -> str:
    return f"{crate['name']} {crate['version']}"


def is_allowed(expression: str) -> bool:
    """Evaluates an SPDX expression, from the innermost brackets outwards."""
    while inner := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(inner[0], "MIT" if is_allowed(inner[1]) else "none")
    choices = re.split(r" OR |/", expression)
    return any(all(part.strip() in ALLOWED for part in choice.split(" AND ")) for choice in choices)


def notices(crate: Crate) -> list[str]:
    """Also those of code that the crate bundles, which lie deeper in it."""
    root = Path(crate["manifest_path"]).parent
    texts = []
    for path in sorted(root.rglob("*")):
        parts = path.relative_to(root).parts
        is_notice = any(NOTICE_FILE.match(part) for part in parts) and path.suffix != ".rs"
        if path.is_file() and is_notice and not {"tests", "sqlcipher"} & set(parts):
            lines = path.read_text(encoding="utf-8", errors="replace").splitlines()
            texts.append("\n".join(line.rstrip() for line in lines).strip("\n"))
    return texts


def credit(crate: Crate) -> str:
    """For a crate that ships no licence file."""
    authors = [re.sub(r"\s*<.*>", "", author) for author in crate["authors"]]
    by = ", ".join(authors) or "its contributors"
    source = f" See {crate['repository']}." if crate["repository"] else ""
    return textwrap.fill(f"By {by}, under {crate['license']}.{source}", 100)


def render(crates: list[Crate]) -> str:
    # Texts that differ only in their spacing are printed once.
    texts: dict[str, str] = {}
    users: dict[str, dict[str, None]] = defaultdict(dict)
    for crate in crates:
        for text in notices(crate) or [credit(crate)]:
            words = " ".join(text.split())
            texts.setdefault(words, text)
            users[words][title(crate)] = None
    sections = [PREFACE, *(f"{title(crate)}: {crate['license']}" for crate in crates)]
    for words, text in texts.items():
        heading = textwrap.fill(", ".join(users[words]), 100, break_on_hyphens=False)
        sections.append(f"\n{'-' * 80}\n{heading}\n{'-' * 80}\n\n{text}")
    return "\n".join(sections) + "\n"


def main() -> None:
    crates = linked_crates()
    for crate in crates:
        if not is_allowed(crate["license"] or "none"):
            sys.exit(f"{title(crate)} is under {crate['license']}, which is not in ALLOWED")
    text = render(crates)
    if sys.argv[1:] != ["--check"]:
        OUTPUT.write_text(text, encoding="utf-8")
    elif OUTPUT.read_text(encoding="utf-8") != text:
        sys.exit(f"{OUTPUT.name} is out of date: run python3 packaging/crate_licenses.py")


if __name__ == "__main__":
    main()
