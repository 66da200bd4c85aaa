"""Writes the core's package and registers, and the status's layout for the testbench."""

import re
from collections.abc import Iterable
from itertools import accumulate

from description import GENERATED, PAD, PAD_SHIFTS, Description, Setting

PACKAGE = """\
// life_regs: the codes on life_core's command port, and its settings and status as structs.
//
// {generated}

/* verilator lint_off UNUSEDPARAM */  // no one top uses them all
package life_regs;

  // command_i
{commands}

  // Bit n: that core knows command n.
  localparam [OP_LAST:1] ON_CHIP_COMMANDS = {on_chip_commands};
  localparam [OP_LAST:1] XL_COMMANDS      = {xl_commands};

  // The bits of OP_BUTTONS.
{buttons}

  // The bits of OP_PAD, and the columns that X, Y and Select choose.
{pad}
  localparam [1:0] ALONE = 2'd0, WITH_X = 2'd1, WITH_Y = 2'd2, WITH_SELECT = 2'd3;

  /* verilator lint_off UNUSEDSIGNAL */  // the three that choose the column
  function automatic [BUTTONS-1:0] pad_buttons(input [1:0] column, input [11:0] pad);
    pad_buttons = '0;
{chords}
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  // The showpieces' names.
{showpieces}

  // The settings' named values.
{values}

  typedef struct packed {{
{settings}
  }} settings_t;

  // A flag for each setting.
  typedef struct packed {{
{flags}
  }} setting_flags_t;

  // docs/spec/core.md, "Status", says what the members mean.
  typedef struct packed {{
    settings_t    settings;
{status}
  }} status_t;

endpackage
/* verilator lint_on UNUSEDPARAM */

// Icarus 11 finds a port's type only if it is imported.
`ifdef __ICARUS__
import life_regs::settings_t, life_regs::setting_flags_t, life_regs::status_t;
`endif
"""

REGISTERS = """\
// life_registers: a life_register for each setting, on its command and its button.
//
// {generated}

module life_registers (
  input  wire                          clk_i,
  input  wire                          rst_i,

  /* verilator lint_off UNUSEDSIGNAL */
  input  wire [life_regs::OP_LAST:1]   given_i,
  input  wire [47:0]                   argument_i,
  input  wire [life_regs::BUTTONS-1:0] steps_i,
  /* verilator lint_on UNUSEDSIGNAL */
  input  life_regs::setting_flags_t    zeroes_i,
  input  wire                          apply_i,

  input  life_regs::setting_flags_t    changes_i,
  input  life_regs::settings_t         changed_i,
  output life_regs::settings_t         settings_o
);

{registers}

endmodule
"""

REGISTER = """\
  life_register #(.WIDTH({s.width}), .COUNT({count}), .INITIAL({s.width}'d{s.reset})) {s.name} (
    .clk_i, .rst_i, .apply_i, .given_i(given_i[life_regs::OP_{command}]),
    .argument_i(argument_i[{s.low}+:{s.width}]), .zero_i(zeroes_i.{s.name}), .step_i({step}),
    .change_i(changes_i.{s.name}), .changed_i(changed_i.{s.name}), .value_o(settings_o.{s.name})
  );"""

LAYOUT = """\
// Where each member lies in life_core's status_o.
//
// {generated}
#pragma once

#include <array>

namespace life::sim::status_layout {{

struct Field {{
  int low;
  int width;
}};

// clang-format off
inline constexpr int width = {width};

{members}

// In the order of settings.toml.
inline constexpr std::array<Field, {count}> settings{{{{
{settings}
}}}};
// clang-format on

}}  // namespace life::sim::status_layout
"""


def constants(values: Iterable[tuple[str, object]], kind: str = "integer") -> str:
    named = {name.upper(): value for name, value in values}
    return "\n".join(f"  localparam {kind} {name.ljust(max(map(len, named)))} = {value};"
                     for name, value in named.items())


def members(widths: Iterable[tuple[str, int]]) -> str:
    return "\n".join(f"    logic {f'[{width - 1}:0]' if width > 1 else '':7} {name};"
                     for name, width in widths)


def package(core: Description) -> str:
    commands = [command for command in core.commands if command.only != "software"]
    last = commands[-1].number

    def known(*kinds: str) -> str:
        return f"{last}'h{sum(1 << (c.number - 1) for c in commands if c.only in kinds):X}"

    def value_names(setting: Setting) -> str:
        return constants(((f"{setting.name}_{re.sub('[- ]', '_', value)}",
                           f"{setting.width}'d{number}")
                          for number, value in enumerate(setting.values)),
                         f"[{setting.width - 1}:0]")

    settings = core.settings.values()
    chords = [(b.name.upper(), *b.chord) for b in core.buttons.values() if b.pad]
    return PACKAGE.format(
        generated=GENERATED,
        commands=constants([*((f"OP_{c.name}", c.number) for c in commands), ("OP_LAST", last)]),
        on_chip_commands=known(""), xl_commands=known("", "xl"),
        buttons=constants([*((f"BUTTON_{b.name}", b.bit) for b in core.buttons.values()),
                           ("BUTTONS", len(core.buttons))]),
        pad=constants((f"PAD_{name}", bit) for bit, name in enumerate(PAD)),
        chords="\n".join(
            f"    pad_buttons[BUTTON_{name}] = pad[PAD_{pressed.upper()}] && column == "
            f"{f'WITH_{held.upper()}' if held else 'ALONE'};"
            for name, held, pressed in sorted(chords, key=lambda row: PAD_SHIFTS.index(row[1]))),
        showpieces=constants(((f"SHOWPIECE_{index}", f'"{name}"')
                              for index, name in enumerate(core.showpieces)), "[95:0]"),
        values="\n".join(value_names(s) for s in settings if s.values and s.values[0][0].isalpha()),
        settings=members((setting.name, setting.width) for setting in settings),
        flags="\n".join(f"    logic {setting.name};" for setting in settings),
        status=members((member.name, member.bits) for member in core.status))


def registers(core: Description) -> str:
    steps = {button.steps: f"steps_i[life_regs::BUTTON_{button.name.upper()}]"
             for button in core.buttons.values()}
    return REGISTERS.format(generated=GENERATED, registers="\n\n".join(
        REGISTER.format(s=setting, count=0 if setting.bits else setting.count,
                        command=setting.command_name.upper(),
                        step=steps.get(setting.name, "1'b0"))
        for setting in core.settings.values()))


def layout(core: Description) -> str:
    """A packed struct's first member is its highest."""
    fields = [(setting.name, setting.width) for setting in core.settings.values()]
    fields += [(member.name, member.bits) for member in core.status]
    above = list(accumulate(width for _, width in fields))
    places = [(name, f"{{{above[-1] - used}, {width}}}")
              for (name, width), used in zip(fields, above)]
    count = len(core.settings)
    return LAYOUT.format(
        generated=GENERATED, width=above[-1], count=count,
        members="\n".join(f"inline constexpr Field {name}{place};"
                          for name, place in places[count:]),
        settings="\n".join(f"  {place},  // {name}" for name, place in places[:count]))


def files(core: Description) -> dict[str, str]:
    return {"rtl/life_regs.sv": package(core), "rtl/control/life_registers.sv": registers(core),
            "sim/rtl/status_layout.hpp": layout(core)}
