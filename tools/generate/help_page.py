"""Lays out the help page, which the core and the model both draw, in each of its three widths."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from description import Description, HelpRow, require

Cells = tuple[str, str, str]


@dataclass(frozen=True)
class Page:
    columns: int
    lines: list[str]


def cells(core: Description, row: HelpRow) -> Cells:
    """A row's label, keys and pad buttons."""
    buttons = [core.buttons[name] for name in row.buttons]
    pad = [button.pad for button in buttons if button.pad]
    if [button.chord[1] for button in buttons] == ["Right", "Left", "Down", "Up"]:
        pad = [pad[0].replace("Right", "D-pad")]
    keys = row.keys or "  ".join(key for button in buttons for key in button.keys)
    return row.label, keys, "  ".join(pad)


def half(row: Sequence[str], margin: int, widths: tuple[int, int, int]) -> str:
    text = " " * margin
    for cell, width in zip(row, widths):
        require(len(cell) < width, f"the help page has no room for `{cell}`: see [help.short]")
        text += cell.ljust(width)
    return text


def page(columns: int, rows: int, body: list[str], foot: list[str]) -> Page:
    spare = rows - len(body) - len(foot) - 2
    require(spare >= 0, f"the help page of {columns} columns has only {rows} rows")
    return Page(columns, [line.rstrip() for line in ["", *body, *[""] * spare, *foot, ""]])


def pages(core: Description) -> dict[str, Page]:
    def wide(row: Cells) -> str:
        return half(row, 2, (16, 15, 15))

    def narrow(row: Cells) -> str:
        return half([core.short_help.get(cell, cell) for cell in row], 1, (13, 12, 10))

    life, view = (("LIFE", "Keys, mouse", "Gamepad"), ("VIEW", "Keys, mouse", "Gamepad"))
    pairs = [(cells(core, left), cells(core, right))
             for left, right in zip_longest(*core.help, fillvalue=HelpRow())]
    labelled = [cells(core, row) for rows in core.help for row in rows
                if row.label and not row.minor]
    return {
        "wide": page(96, 22, [wide(life) + wide(view), "", *(wide(a) + wide(b) for a, b in pairs)],
                     ["", "  Once drawn on   Press Clear or New soup twice"]),
        "medium": page(72, 20, [narrow(a) + narrow(b) for a, b in [(life, view), *pairs]],
                       [" If drawn on  Clear, soup ask twice"]),
        "narrow": page(36, 27, [narrow(row) for row in (life, *labelled)], []),
    }


def files(laid_out: dict[str, Page]) -> dict[str, str]:
    return {f"art/help_{name}.txt": "".join(f"{line}\n" for line in each.lines)
            for name, each in laid_out.items()}
