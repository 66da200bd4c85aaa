"""Lays out the help page, which the core and the model both draw."""

from itertools import zip_longest

from description import Description, HelpRow, require

ROWS = 16
WIDTHS = (16, 15, 17)  # of the label, the keys and the pad


def cells(core: Description, row: HelpRow) -> tuple[str, str, str]:
    """A row's label, keys and pad buttons."""
    buttons = [core.buttons[name] for name in row.buttons]
    pad = [button.pad for button in buttons if button.pad]
    if [button.chord[1] for button in buttons] == ["Right", "Left", "Down", "Up"]:
        pad = [pad[0].replace("Right", "D-pad")]
    keys = row.keys or "  ".join(key for button in buttons for key in button.keys)
    return row.label, keys, "  ".join(pad)


def line(*halves: tuple[str, str, str]) -> str:
    text = "  "
    for half in halves:
        for cell, width in zip(half, WIDTHS):
            require(len(cell) < width, f"the help page has no room for `{cell}`")
            text += cell.ljust(width)
    return text.rstrip()


def text(core: Description) -> str:
    require(max(map(len, core.help)) <= ROWS, f"the help page has {ROWS} rows in each half")
    rows = [line(cells(core, left), cells(core, right))
            for left, right in zip_longest(*core.help, fillvalue=HelpRow())]
    heading = line(("LIFE", "Keys, mouse", "Gamepad"), ("VIEW", "Keys, mouse", "Gamepad"))
    lines = ["", heading, "", *rows, *[""] * (ROWS - len(rows)),
             "", "  Once drawn on   Press Clear or New soup twice", ""]
    return "".join(f"{each}\n" for each in lines)
