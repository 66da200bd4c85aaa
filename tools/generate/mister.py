"""Writes MiSTer's menu and key map, and the wires between the menu and the core's settings."""

from collections.abc import Iterable

from description import GENERATED, Description, MenuItem, require
from rtl import constants

# PS/2 set 2, as hps_io gives it: bit 8 is the E0 prefix. A key has one code, shifted or not.
SCAN_CODES = {
    **dict(zip("QWERTYUIOP", [0x15, 0x1D, 0x24, 0x2D, 0x2C, 0x35, 0x3C, 0x43, 0x44, 0x4D])),
    **dict(zip("ASDFGHJKL", [0x1C, 0x1B, 0x23, 0x2B, 0x34, 0x33, 0x3B, 0x42, 0x4B])),
    **dict(zip("ZXCVBNM", [0x1A, 0x22, 0x21, 0x2A, 0x32, 0x31, 0x3A])),
    "Enter": 0x5A, "Space": 0x29, "Tab": 0x0D, "Delete": 0x171, "F1": 0x05,
    "-": 0x4E, "+": 0x55, "=": 0x55, "?": 0x4A, "/": 0x4A,
    "Keypad Enter": 0x15A, "Keypad +": 0x79, "Keypad -": 0x7B,
    "Right": 0x174, "Left": 0x16B, "Down": 0x172, "Up": 0x175,
}

PACKAGE = """\
// life_menu: life_mister's menu strings and keys, and the meaning of each status bit and message.
//
// {generated}

/* verilator lint_off UNUSEDPARAM */  // only emu reads the strings
package life_menu;

  // emu adds the version item, which holds the build date.
  localparam ITEMS = {{
{items}
  }};
  localparam XL_ITEMS = {{
{xl_items}
  }};

  // The lowest status bit of each item. The XL core has a settings file of its own.
{bits}

  // No item has this one, and the firmware writes none after it: see life_mister_options.
  localparam integer ECHO_BIT    = 63;
  localparam integer STATUS_BITS = 64;

  // The bits that belong to options, and not to push buttons.
  localparam [63:0] OPTIONS    = 64'h{options:016X};
  localparam [63:0] XL_OPTIONS = 64'h{xl_options:016X};

  // The width of the option whose lowest bit this is, or 0.
  function automatic integer option_bits(input integer xl, input integer low);
    option_bits = 0;
{option_bits}
  endfunction

  // The digit of each load item. Any other index, such as boot.rom's 0, is text.
{indexes}

  // Messages 1 to 5 are life_core's fault codes.
{messages}

  // The entries of Rule before "From file".
  localparam integer NAMED_RULES = {named_rules};

  // {{survival, birth}}; bit n is for n neighbours.
  function automatic [17:0] named_rule(input [3:0] entry);
{rules}
  endfunction

  // The XL core's last entry of Speed, in generations a second.
  localparam [3:0]  RATE_ENTRY = 4'd{rate_entry};
  localparam [15:0] RATE       = 16'd{rate};

  // The argument of life_core's board command. Entry 0 is the core's own size at power-on.
  function automatic [29:0] named_board(input [2:0] entry, input [29:0] first);
{boards}
  endfunction

  // In 256ths.
  function automatic [8:0] density(input [2:0] entry);
{densities}
  endfunction

  // The core's buttons that the menu's push buttons hold.
  /* verilator lint_off UNUSEDSIGNAL */
  function automatic [life_regs::BUTTONS-1:0] menu_buttons(input [STATUS_BITS-1:0] status);
    menu_buttons = '0;
{menu_buttons}
  endfunction
  /* verilator lint_on UNUSEDSIGNAL */

  // The core's button that a key holds. The code is {{E0 prefix, PS/2 set 2}}.
  function automatic [life_regs::BUTTONS-1:0] key_buttons(input [8:0] code);
    key_buttons = '0;
{key_buttons}
  endfunction

endpackage
/* verilator lint_on UNUSEDPARAM */
"""

MAP = """\
// life_menu_map: joins each option that simply is a setting to that setting's command and value.
//
// {generated}
// The menu's vectors are laid out as in life_mister_options.

module life_menu_map (
  /* verilator lint_off UNUSEDSIGNAL */
  input  life_regs::settings_t              settings_i,
  output logic [life_menu::STATUS_BITS-1:0] actual_o,

  input  wire  [life_menu::STATUS_BITS-1:0] chosen_i,
  output logic [life_regs::OP_LAST:1]       send_o,

  input  wire  [life_menu::STATUS_BITS-1:0] entries_i,
  input  wire  [life_regs::OP_LAST:1]       turn_i,
  /* verilator lint_on UNUSEDSIGNAL */
  output wire  [47:0]                       argument_o
);

  always @* begin
    actual_o = '0;
{actual}
  end

  always @* begin
    send_o = '0;
{send}
  end

  assign argument_o =
{argument};

endmodule
"""


def name_of(item: MenuItem) -> str:
    return (item.name or item.setting or item.button).upper()


def item_text(core: Description, item: MenuItem) -> str:
    page = f"P{item.page}" if item.page else ""
    bits = core.status_bits(item)
    if item.title:
        return f"{page},{item.title}"
    if item.load:
        return f"{page}FS{item.load},{item.extensions},{item.label}"
    if item.press:
        return f"{page}{item.press}[{item.bit}],{item.label}"
    if item.label:
        place = f"{bits[-1]}:{item.bit}" if len(bits) > 1 else item.bit
        return f"{page}O[{place}],{item.label},{','.join(core.entries(item))}"
    return f"{page}-"


def menu_string(core: Description, kind: str) -> str:
    texts = [text if isinstance(text, str) else text[kind == "xl"]
             for text in core.messages.values()]
    parts = ["LifeXL;;" if kind == "xl" else "Life;;",
             *(f"{item_text(core, item)};" for item in core.menu_of(kind)),
             "J,A,B,X,Y,L,R,Select,Start;", "jn,A,B,X,Y,L,R,Select,Start;",
             "I", *("," + text.replace("\n", "\\n") for text in texts), ";v,1;"]
    return ",\n".join(f'    "{part}"' for part in parts)


def look_up(function: str, bits: int, values: Iterable[str], labels: Iterable[str]) -> str:
    """A `case` in which an entry past the last means the first."""
    first, *rest = (f"{function} = {value};  // {label}" for value, label in zip(values, labels))
    cases = [f"{bits}'d{entry}:".ljust(9) + line for entry, line in enumerate(rest, 1)]
    return "\n      ".join(["    case (entry)", *cases, f"default: {first}"]) + "\n    endcase"


def rule_argument(notation: str) -> str:
    birth, survival = (sum(1 << int(count) for count in half[1:]) for half in notation.split("/"))
    return f"{{9'b{survival:09b}, 9'b{birth:09b}}}"


def board_argument(size: str) -> str:
    width, height = map(int, size.split("x"))
    return f"{{14'd{height - 1}, 16'd{width // 64 - 1}}}"


def key_test(keys: Iterable[str]) -> str:
    for key in keys:
        require(key in SCAN_CODES, f"tools/generate/mister.py has no scan code for the key {key}")
    return " || ".join(f"code == 9'h{code:03X}" for code in sorted({SCAN_CODES[k] for k in keys}))


def package(core: Description) -> str:
    def options(kind: str) -> list[MenuItem]:
        return [item for item in core.menu_of(kind) if core.entries(item)]

    def option_mask(kind: str) -> int:
        return sum(1 << bit for item in options(kind) for bit in core.status_bits(item))

    conditions = {"": "", "chip": " && xl == 0", "xl": " && xl != 0"}
    entries = {item.name: item.entries for item in options("xl")}
    require(entries["rule"][:-1] == list(core.rules), "Rule's entries must be those of menu.rules")
    return PACKAGE.format(
        generated=GENERATED, items=menu_string(core, "chip"), xl_items=menu_string(core, "xl"),
        bits=constants((f"BIT_{name_of(item)}", item.bit) for item in core.menu if item.bit >= 0),
        options=option_mask("chip"), xl_options=option_mask("xl"),
        option_bits="\n".join(f"    if (low == BIT_{name_of(item)}{conditions[item.only]}) "
                              f"option_bits = {len(core.status_bits(item))};"
                              for item in core.menu if core.entries(item)),
        indexes=constants(((f"INDEX_{name_of(item)}", f"6'd{item.load}")
                           for item in core.menu if item.load), "[5:0]"),
        messages=constants(((f"INFO_{name}", f"5'd{number}")
                            for number, name in enumerate(core.messages, 1)), "[4:0]"),
        named_rules=len(core.rules),
        rules=look_up("named_rule", 4, map(rule_argument, core.rules.values()), core.rules),
        rate_entry=len(entries["speed"]) - 1, rate=entries["speed"][-1].split()[0],
        boards=look_up("named_board", 3, ["first", *map(board_argument, entries["xl_board"][1:])],
                       entries["xl_board"]),
        densities=look_up("density", 3, (f"9'd{round(int(share[:-1]) * 2.56)}"
                                         for share in entries["density"]), entries["density"]),
        menu_buttons="\n".join(f"    menu_buttons[life_regs::BUTTON_{item.button.upper()}] = "
                               f"status[BIT_{name_of(item)}];"
                               for item in core.menu if item.button),
        key_buttons="\n".join(f"    key_buttons[life_regs::BUTTON_{button.name.upper()}] = "
                              f"{key_test([*button.keys, *button.also])};"
                              for button in core.buttons.values() if button.keys))


def menu_map(core: Description) -> str:
    actual: list[str] = []
    argument: list[str] = []
    chosen: dict[str, list[str]] = {}
    for item in (item for item in core.menu if item.setting):
        setting = core.settings[item.setting]
        bit, op = f"life_menu::BIT_{name_of(item)}", f"life_regs::OP_{setting.command_name.upper()}"
        field, inverse = f"{bit}+:{setting.width}", "!" if core.is_inverted(item) else ""
        padded = [f"{48 - setting.low - setting.width}'d0", f"{inverse}entries_i[{field}]",
                  *([f"{setting.low}'d0"] if setting.low else [])]
        actual.append(f"    actual_o[{field}] = {inverse}settings_i.{setting.name};")
        argument.append(f"      (turn_i[{op}] ? {{{', '.join(padded)}}} : '0)")
        chosen.setdefault(op, []).append(f"chosen_i[{bit}]")
    send = (f"    send_o[{op}] = {' || '.join(flags)};" for op, flags in chosen.items())
    return MAP.format(generated=GENERATED, actual="\n".join(actual), send="\n".join(send),
                      argument=" |\n".join(argument))


def files(core: Description) -> dict[str, str]:
    return {"mister/rtl/life_menu.sv": package(core), "mister/rtl/life_menu_map.sv": menu_map(core)}
