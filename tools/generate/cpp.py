"""Writes the C++ tables."""

from description import Description


def files(core: Description) -> dict[str, str]:
    return {}
