"""The repository's files, by their paths from its top."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def read(name: str) -> str:
    # A stray byte becomes a character that its reader refuses, naming the place.
    return (ROOT / name).read_text(encoding="utf-8", errors="replace")
