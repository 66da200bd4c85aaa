"""Fills the docs' tables, each between a line `<!-- generated: NAME -->` and `<!-- end -->`."""

import re
from collections.abc import Callable, Iterable, Sequence

import help_page
from description import PAD, PAD_SHIFTS, Command, Description, Setting
from tree import ROOT, read

Rows = Iterable[Sequence[object]]
CORES = {"": "", "chip": " (Life only)", "xl": " (XL only)"}


def span(low: int, width: int) -> str:
    return f"{low + width - 1}:{low}" if width > 1 else str(low)


def commands(core: Description) -> Rows:
    def field(setting: Setting) -> str:
        values = ", ".join(f"{number} for `{name}`" for number, name in enumerate(setting.values))
        return (f"{'Bits' if setting.width > 1 else 'Bit'} {span(setting.low, setting.width)}, the "
                f"setting `{setting.name}`. {setting.help}{f': {values}' if values else ''}"
                f"{'; a larger value means 0' if setting.count < 1 << setting.width else ''}. "
                f"It is {setting.reset} at power-on")

    def meaning(command: Command) -> str:
        return command.help or ". ".join(map(field, command.settings))

    yield "Code", "Name", "Group", "Argument and meaning"
    for command in core.commands:
        if command.only != "software":
            name = f"`{command.name}`{CORES[command.only]}"
            yield command.number, name, command.group, meaning(command)


def status(core: Description) -> Rows:
    yield "Member", "Bits", "Meaning"
    yield "`settings`", "", "A member for each setting, coded as in its command"
    for member in core.status:
        yield f"`{member.name}`", member.bits, member.help


def buttons(core: Description) -> Rows:
    yield "Bit", "Button", "Acts when", "Does"
    for button in core.buttons.values():
        does = button.help or (f"Turns `{button.steps}` on or off"
                               if core.settings[button.steps].is_switch
                               else f"The next `{button.steps}`; after the last comes the first")
        yield button.bit, f"`{button.name}`", button.acts.replace("rep", "pressed, and rep"), does


def pad(core: Description) -> Rows:
    names = {button.chord: f"`{button.name}`" for button in core.buttons.values()}
    shifts = (f"With {held} (bit {PAD.index(held)})" for held in PAD_SHIFTS[1:])
    yield "Bit", "Pad", "Alone", *shifts
    for bit, pressed in enumerate(PAD):
        if pressed not in PAD_SHIFTS:
            yield bit, pressed, *(names.get((held, pressed), "") for held in PAD_SHIFTS)


def controls(core: Description) -> Rows:
    rows: list[list[str]] = []
    for row in (*core.help[0], *core.help[1]):
        label, keys, chords = (cell.replace("  ", ", ") for cell in help_page.cells(core, row))
        if label:
            rows.append([label, keys, chords])
        elif keys:
            rows[-1][1] += f"; {keys}"
    return [("Control", "Keys and mouse", "Gamepad"), *rows]


def menu(core: Description) -> Rows:
    pages = {item.page: f"{item.title}: " for item in core.menu if item.title}
    yield "Item", "Status bits", "Entries", "Does"
    for item in core.menu:
        if item.label:
            bits = core.status_bits(item)
            entries = (f"{entry} ({core.rules[entry]})" if entry in core.rules else entry
                       for entry in core.entries(item))
            yield (pages.get(item.page, "") + item.label + CORES[item.only],
                   span(bits.start, len(bits)) if bits else "", ", ".join(entries),
                   item.help or core.settings[item.setting].help)


def options(core: Description) -> Rows:
    yield "Option", "Meaning", "Default"
    for setting in core.settings.values():
        words = [f"`{value.lower().replace(' ', '-')}`" for value in setting.values]
        if setting.option and words:
            yield (f"`{setting.option} VALUE`", f"{setting.help}: {', '.join(words)}",
                   words[setting.reset])
        elif setting.option:
            negation = f", `--no-{setting.option[2:]}`" if setting.reset else ""
            yield f"`{setting.option}`{negation}", setting.help, "on" if setting.reset else "off"


TABLES: dict[str, Callable[[Description], Rows]] = {
    table.__name__: table for table in (commands, status, buttons, pad, controls, menu, options)}


def files(core: Description) -> dict[str, str]:
    def filled(block: re.Match[str]) -> str:
        heading, *rows = (f"| {' | '.join(map(str, row))} |\n" for row in TABLES[block[2]](core))
        return f"{block[1]}\n{heading}{'|---' * (heading.count(' | ') + 1)}|\n{''.join(rows)}\n"

    pages = ["README.md", *(str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md"))]
    return {page: re.sub(r"(<!-- generated: (\w+) -->\n).*?(?=<!-- end -->)", filled, read(page),
                         flags=re.S) for page in pages}
