"""Makes small random faults in SystemVerilog text."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from benches import ROOT, rtl_files


@dataclass(frozen=True)
class Fault:
    file: str
    line: int  # from 1
    before: str  # the line's code
    after: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}\n  - {self.before}\n  + {self.after}"

    def plant(self, text: str) -> str:
        lines = text.split("\n")
        lines[self.line - 1] = self.after
        return "\n".join(lines)


def other_number(match: re.Match[str]) -> str:
    """The same literal with its lowest bit flipped."""
    if match[1].endswith("d") or not match[1]:
        return f"{match[1]}{int(match[2]) ^ 1}"
    return f"{match[1]}{match[2][:-1]}{int(match[2][-1], 16) ^ 1:x}"


SWAPS = {"==": "!=", "!=": "==", "&&": "||", "||": "&&", "&": "|", "|": "&", "^": "|", "+": "-",
         "-": "+", "<": "<=", ">": ">=", ">=": ">", "<<": ">>", ">>": "<<", "'0": "'1", "'1": "'0"}

CHANGES: list[tuple[str, Callable[[re.Match[str]], str]]] = [
    (r"(?<= )(?:[=!>]=|&&|\|\||<<|>>|[-+&|^<>])(?= |$)|(?<!\w)'[01]", lambda old: SWAPS[old[0]]),
    (r"[!~](?=[\w({])", lambda _: ""),
    (r"(\d+'s?[bdh])([0-9a-fA-F_]+)", other_number),
    (r"(?<![\w'])()(\d+)(?![\w'])", other_number),
    (r"\bif \(", lambda _: "if (1'b0 && "),
    (r"\bif \(", lambda _: "if (1'b1 || "),
    (r" \? ", lambda _: " && 1'b0 ? "),
    # An assignment that is never made, and an input that is never high.
    (r"^[\w{][^;=(]* <= [^;]*;$", lambda _: ";"),
    (r"(\.(?!\w*clk)\w+_i)(?:\([\w.]+\))?(?=,|$|\))", lambda old: f"{old[1]}('0)"),
]

# A parameter's default is overridden, and a loop with a faulty head need not end.
NOT_BEHAVIOUR = re.compile(r"^(`|parameter |input |output )|\bfor \(")
# Strings, and the ranges that only declare or select bits.
LEFT_ALONE = re.compile(r'"[^"]*"|\[[^\[\]]*:[^\[\]]*\]')


def design_lines(file: str) -> list[str]:
    """With the assertions blanked: they are tests, and no part of what the tests grade."""
    text = re.sub(r"^`ifdef LIFE_ASSERT$.*?^`endif$", lambda block: "\n" * block[0].count("\n"),
                  (ROOT / file).read_text(), flags=re.M | re.S)
    return text.split("\n")


def code_of(line: str) -> str:
    return " ".join(re.sub(r"//.*|/\*.*?\*/", "", line).split())


def faults_of_line(file: str, number: int, line: str) -> list[Fault]:
    code = code_of(line)
    if NOT_BEHAVIOUR.search(code):
        return []
    searched = LEFT_ALONE.sub(lambda match: "_" * len(match[0]), code)
    return [Fault(file, number, code, code[:match.start()] + change(match) + code[match.end():])
            for pattern, change in CHANGES for match in re.finditer(pattern, searched)]


def random_faults(seed: int) -> Iterator[Fault]:
    """Every line that can have a fault is as likely as any other, and is used once."""
    lines = [faults for file in rtl_files()
             for number, line in enumerate(design_lines(file), 1)
             if (faults := faults_of_line(file, number, line))]
    dice = random.Random(seed)
    dice.shuffle(lines)
    return (dice.choice(faults) for faults in lines)
