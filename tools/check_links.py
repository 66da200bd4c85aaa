#!/usr/bin/env python3
"""Checks that each relative link in the Markdown files leads to a file, and to a heading there."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

FENCED_CODE = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
INLINE_CODE = re.compile(r"`[^`\n]*`")
HEADING = re.compile(r"^#+ +(.*?) *$", re.MULTILINE)
LINK_TARGET = re.compile(r"""(?:\]\(|<img src=")([^)"\s]+)\)?""")


def prose(page: Path) -> str:
    """The page with its code blocks emptied, and its lines numbered as before."""
    text = page.read_text(encoding="utf-8")
    return FENCED_CODE.sub(lambda block: "\n" * block[0].count("\n"), text)


@cache
def anchors(page: Path) -> set[str]:
    """As GitHub makes them: no punctuation, hyphens for blanks, and a number on each repeat."""
    titles = (LINK_TARGET.sub("", title).lower() for title in HEADING.findall(prose(page)))
    counts = Counter(re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles)
    return {f"{name}-{n}" if n else name for name, count in counts.items() for n in range(count)}


def broken_links(page: Path) -> Iterator[str]:
    text = INLINE_CODE.sub("", prose(page))
    for link in LINK_TARGET.finditer(text):
        url = urlsplit(link[1])
        if url.scheme or url.netloc:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        line = text.count("\n", 0, link.start()) + 1
        if not target.exists():
            yield f"{page}:{line}: {link[1]}: no such file"
        elif url.fragment and target.suffix == ".md" and url.fragment not in anchors(target):
            yield f"{page}:{line}: {link[1]}: no such heading"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="Markdown files, or folders of them")
    paths: list[Path] = parser.parse_args().paths
    pages = [page for path in paths for page in (path.rglob("*.md") if path.is_dir() else [path])]
    problems = [problem for page in sorted(pages) for problem in broken_links(page)]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
