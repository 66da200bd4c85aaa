"""Writes the register map for C++: life/core/register_map.hpp."""

import json
import re
from collections.abc import Iterable

import showpieces
from description import GENERATED, PAD, PAD_SHIFTS, Button, Command, Description, Setting

PATH = "cpp_model/include/life/core/register_map.hpp"


def identifier(name: str) -> str:
    return re.sub(r"\W", "_", name.lower())


def quoted(text: str) -> str:
    return json.dumps(text)


def is_enum(setting: Setting) -> bool:
    """Values that are numbers make no identifiers, so those settings hold the value's place."""
    return bool(setting.values) and all(value[0].isalpha() for value in setting.values)


def type_of(setting: Setting) -> str:
    if is_enum(setting):
        return setting.name.title().replace("_", "")
    if setting.is_switch:
        return "bool"
    return "int" if setting.width < 32 else "std::uint32_t"


def reset_of(setting: Setting) -> str:
    if is_enum(setting):
        return f"{type_of(setting)}::{identifier(setting.values[setting.reset])}"
    return json.dumps(bool(setting.reset) if setting.is_switch else setting.reset)


def block(opening: str, lines: Iterable[str], closing: str = "};") -> str:
    return "\n".join([opening, *(f"  {line}" for line in lines), closing])


def enum(name: str, members: Iterable[str]) -> str:
    return block(f"enum class {name} : std::uint8_t {{", (f"{member}," for member in members))


def table(name: str, kind: str, rows: Iterable[str]) -> str:
    return block(f"inline constexpr auto {name} = std::to_array<{kind}>({{",
                 (f"{row}," for row in rows), "});")


def row(**members: object) -> str:
    """Leaves out those that are empty, as their defaults are."""
    return "{" + ", ".join(f".{name} = {value}" for name, value in members.items()
                           if value and value != quoted("")) + "}"


def values(setting: Setting) -> Iterable[str]:
    names = f"{setting.name}_names"
    yield table(names, "std::string_view", map(quoted, setting.values))
    if is_enum(setting):
        kind = type_of(setting)
        yield enum(kind, map(identifier, setting.values))
        yield block(f"[[nodiscard]] constexpr std::string_view to_string({kind} value) {{",
                    [f"return {names}.at(static_cast<std::size_t>(value));"], "}")


def member(setting: Setting) -> str:
    place = f", as a place in {setting.name}_names" if setting.values else ""
    return (f"{type_of(setting)} {setting.name} = {reset_of(setting)};"
            f"  // {setting.help}{'' if is_enum(setting) else place}")


def command_maker(command: Command) -> str:
    parameters = ", ".join(f"{type_of(s)} {s.name}" for s in command.settings)
    fields = " | ".join(f"argument_field({s.name}, {s.low}, {s.width})" for s in command.settings)
    return block(f"[[nodiscard]] constexpr Command {command.name}_command({parameters}) {{",
                 [f"return {{Op::{command.name}, {fields}}};"], "}")


def command_row(command: Command) -> str:
    return row(op=f"Op::{command.name}", name=quoted(command.name),
               only=command.only and f"Only::{command.only}")


def setting_row(setting: Setting, core: Description) -> str:
    button = next((b.name for b in core.buttons.values() if b.steps == setting.name), "")
    option = setting.option and "SettingOption" + row(
        name=quoted(setting.option), help=quoted(setting.option_help or setting.help),
        value_name=quoted(setting.option_value or ("NAME" if is_enum(setting) else "N")),
        is_for_pen=setting.pen and "true")
    return row(name=quoted(setting.name), op=f"Op::{setting.command_name}", low=setting.low,
               bits=setting.width, values=setting.values and f"{setting.name}_names",
               button=button and f"Button::{button}", option=option,
               read=f"read_member<&Settings::{setting.name}>",
               write=f"write_member<&Settings::{setting.name}>")


def button_row(button: Button) -> str:
    held, pressed = button.chord
    return row(button=f"Button::{button.name}", name=quoted(button.name),
               repeats=button.acts == "repeats" and "true",
               pad=pressed and f"PadButton::{identifier(pressed)}",
               pad_column=PAD_SHIFTS.index(held))


def files(core: Description) -> dict[str, str]:
    settings = core.settings.values()
    buttons = core.buttons.values()
    parts = [
        f"// {GENERATED}\n// clang-format off\n#pragma once",
        "#include <array>",
        '#include "life/core/register_rows.hpp"',
        "namespace life {",
        enum("Op", (f"{command.name} = {command.number}" for command in core.commands)),
        "// The values are bit numbers in the `buttons` command.\n" + enum("Button", core.buttons),
        "// Likewise in the `pad` command.\n" + enum("PadButton", map(identifier, PAD)),
        *(part for setting in settings if setting.values for part in values(setting)),
        "// The defaults are those of power-on.\n" + block(
            "struct Settings {",
            [*map(member, settings), "bool operator==(const Settings&) const = default;"]),
        *(command_maker(command) for command in core.commands if command.settings),
        table("command_rows", "CommandRow", map(command_row, core.commands)),
        table("setting_rows", "SettingRow", (setting_row(setting, core) for setting in settings)),
        table("button_rows", "ButtonRow", map(button_row, buttons)),
        table("key_rows", "KeyRow", (f"{{{quoted(key)}, Button::{b.name}}}"
                                     for b in buttons for key in (*b.keys, *b.also))),
        table("showpiece_rows", "ShowpieceRow",
              (f"{{{quoted(name)}, {quoted(showpieces.runs(file))}}}"
               for name, file in core.showpieces.items())),
        table("pad_names", "std::string_view", map(quoted, PAD)),
        "}  // namespace life",
    ]
    return {PATH: "\n\n".join(parts) + "\n"}
