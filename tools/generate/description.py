"""Reads and checks settings.toml, whose comments say what each key means."""

import tomllib
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from tree import read

GENERATED = "Generated from settings.toml by `make generate`."

ARGUMENT_BITS = 48
MOST_SETTING_BITS = 32
LAST_HARDWARE_COMMAND = 63  # life_command_arbiter counts in six bits
# In the order of their bits in the `pad` command.
PAD = ["Right", "Left", "Down", "Up", "A", "B", "X", "Y", "L", "R", "Select", "Start"]
PAD_SHIFTS = ["", "X", "Y", "Select"]
# The status bits that an item may have: saved settings may have 47 set, and 63 is the echo.
MENU_BITS = set(range(63)) - {47}


def bits_for(count: int) -> int:
    return max(1, (count - 1).bit_length())


@dataclass(frozen=True)
class Setting:
    name: str
    command: int
    help: str
    values: Sequence[str] = ()
    bits: int = 0
    reset: int = 0
    option: str = ""
    option_value: str = ""
    option_help: str = ""
    pen: bool = False
    shares: str = ""
    low: int = 0
    only: str = ""

    @property
    def is_switch(self) -> bool:
        return not self.values and not self.bits

    @property
    def width(self) -> int:
        return self.bits or bits_for(len(self.values))

    @property
    def count(self) -> int:
        """How many values it has."""
        return len(self.values) or 1 << self.width

    @property
    def command_name(self) -> str:
        return self.shares or self.name


@dataclass(frozen=True)
class Command:
    name: str
    number: int
    help: str = ""
    group: str = ""
    only: str = ""
    settings: Sequence[Setting] = ()  # those that it writes


@dataclass(frozen=True)
class Button:
    name: str
    bit: int
    help: str = ""
    acts: str = "pressed"
    steps: str = ""
    keys: Sequence[str] = ()
    also: Sequence[str] = ()
    pad: str = ""

    @property
    def chord(self) -> tuple[str, str]:
        """The pad button that is held, if any, and the one that is pressed."""
        held, _, pressed = self.pad.rpartition("+")
        return held, pressed


@dataclass(frozen=True)
class HelpRow:
    label: str = ""
    buttons: Sequence[str] = ()
    keys: str = ""
    minor: bool = False


@dataclass(frozen=True)
class StatusMember:
    name: str
    help: str
    bits: int = 1


@dataclass(frozen=True)
class MenuItem:
    """With no label and no title, it is a blank row."""

    label: str = ""
    help: str = ""
    name: str = ""
    bit: int = -1
    bits: int = 0
    setting: str = ""
    starts_on: bool = False
    entries: Sequence[str] = ()
    press: str = ""
    button: str = ""
    load: int = 0
    extensions: str = ""
    page: int = 0
    title: str = ""
    only: str = ""


@dataclass(frozen=True)
class Description:
    settings: dict[str, Setting]
    commands: list[Command]  # by number, with those that write settings
    buttons: dict[str, Button]  # by bit
    help: tuple[list[HelpRow], list[HelpRow]]
    short_help: dict[str, str]
    showpieces: dict[str, str]  # from name to file
    status: list[StatusMember]
    menu: list[MenuItem]
    rules: dict[str, str]
    messages: dict[str, str | list[str]]

    def menu_of(self, core: str) -> list[MenuItem]:
        return [item for item in self.menu if item.only in ("", core)]

    def is_inverted(self, item: MenuItem) -> bool:
        """Entry 0 is the one at power-up, so for a switch that starts on it is On."""
        return item.starts_on or self.settings[item.setting].reset != 0

    def entries(self, item: MenuItem) -> Sequence[str]:
        if not item.setting:
            return item.entries
        if values := self.settings[item.setting].values:
            return [value[0].upper() + value[1:] for value in values]
        return ["On", "Off"] if self.is_inverted(item) else ["Off", "On"]

    def status_bits(self, item: MenuItem) -> range:
        width = item.bits or bits_for(len(self.entries(item)))
        return range(item.bit, item.bit + width) if item.bit >= 0 else range(0)


def require(holds: object, problem: str) -> None:
    if not holds:
        raise ValueError(f"settings.toml: {problem}")


def require_distinct(what: str, things: Iterable[Hashable]) -> None:
    for thing, count in Counter(things).items():
        require(count == 1, f"{what} {thing} is used twice")


def check_commands(core: Description) -> None:
    require_distinct("command number", (command.number for command in core.commands))
    require_distinct("command name", (command.name for command in core.commands))
    require_distinct("option", (s.option for s in core.settings.values() if s.option))
    for command in core.commands:
        require(command.only == "software" or 0 < command.number <= LAST_HARDWARE_COMMAND,
                f"{command.name}: the core's commands are 1 to {LAST_HARDWARE_COMMAND}")
        bits = [bit for s in command.settings for bit in range(s.low, s.low + s.width)]
        require_distinct(f"{command.name}: argument bit", bits)
        require(max(bits, default=0) < ARGUMENT_BITS, f"{command.name} is wider than an argument")
    for setting in core.settings.values():
        require(setting.width <= MOST_SETTING_BITS,
                f"{setting.name} is wider than {MOST_SETTING_BITS} bits")
        require(0 <= setting.reset < setting.count, f"{setting.name} has no value {setting.reset}")


def check_buttons(core: Description) -> None:
    buttons = core.buttons.values()
    require_distinct("button bit", (button.bit for button in buttons))
    require([button.bit for button in buttons] == list(range(min(len(buttons), ARGUMENT_BITS))),
            f"the buttons' bits must count up from 0, to at most {ARGUMENT_BITS - 1}")
    require_distinct("key", (key for button in buttons for key in (*button.keys, *button.also)))
    require_distinct("pad button", (button.pad for button in buttons if button.pad))
    require_distinct("stepped setting", (button.steps for button in buttons if button.steps))
    for button in buttons:
        held, pressed = button.chord
        require(not button.pad or (held in PAD_SHIFTS and pressed in set(PAD) - set(PAD_SHIFTS)),
                f"{button.name}: the pad has no {button.pad}")
        require(not button.steps or button.steps in core.settings,
                f"{button.name}: there is no setting {button.steps}")
        require(not button.steps or not core.settings[button.steps].bits,
                f"{button.name}: a button cannot step a number")
    named = [name for half in core.help for row in half for name in row.buttons]
    for name in named + [item.button for item in core.menu if item.button]:
        require(name in core.buttons, f"there is no button {name}")


def check_menu(core: Description) -> None:
    for item in core.menu:
        if item.setting:
            require(item.setting in core.settings, f"there is no setting {item.setting}")
            setting = core.settings[item.setting]
            require(setting.is_switch or (setting.values and not core.is_inverted(item)),
                    f"{item.label}: a menu needs a switch, or values that start with the first")
        require(set(core.status_bits(item)) <= MENU_BITS, f"{item.label}: that bit is reserved")
    for kind in ("chip", "xl"):
        require_distinct("menu bit",
                         (bit for item in core.menu_of(kind) for bit in core.status_bits(item)))


def parse(text: str) -> Description:
    try:
        tables = tomllib.loads(text)
        settings = {name: Setting(name, **keys) for name, keys in tables["settings"].items()}
        commands = [Command(name, **keys) for name, keys in tables["commands"].items()]
        buttons = [Button(name, **keys) for name, keys in tables["buttons"].items()]
        left, right = ([HelpRow(**row) for row in tables["help"][h]] for h in ("left", "right"))
        status = [StatusMember(name, **keys) for name, keys in tables["status"].items()]
        menu = [MenuItem(**item) for item in tables["menu"]["items"]]
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise ValueError(f"settings.toml: {error}") from error

    writers: dict[tuple[str, int, str], list[Setting]] = {}
    for setting in settings.values():
        writer = (setting.command_name, setting.command, setting.only)
        writers.setdefault(writer, []).append(setting)
    commands += [Command(name, number, only=only, settings=written)
                 for (name, number, only), written in writers.items()]

    core = Description(
        settings, sorted(commands, key=lambda command: command.number),
        {button.name: button for button in sorted(buttons, key=lambda button: button.bit)},
        (left, right), tables["help"]["short"], tables["showpieces"],
        status, menu, tables["menu"]["rules"], tables["menu"]["messages"])
    check_commands(core)
    check_buttons(core)
    check_menu(core)
    return core


def load() -> Description:
    return parse(read("settings.toml"))
