#!/usr/bin/env python3
"""Writes the generated files. They are committed, so that building needs no Python."""

import argparse
import sys

import cpp
import description
import doc_tables
import help_page
import mister
import roms
import rtl
import showpieces
import source_lists
from tree import ROOT, read


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if a file is out of date")
    options = parser.parse_args()
    try:
        core = description.load()
        pages = help_page.pages(core)
        files = {**help_page.files(pages), **roms.files(pages), **cpp.files(core),
                 **rtl.files(core), **mister.files(core), **doc_tables.files(core),
                 **showpieces.files(core), **source_lists.files()}
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        return 1

    stale = [name for name in files if not (ROOT / name).exists() or read(name) != files[name]]
    for name in stale:
        if options.check:
            print(f"{name} is out of date: run `make generate`", file=sys.stderr)
        else:
            (ROOT / name).write_text(files[name], encoding="utf-8")
    return 1 if options.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
