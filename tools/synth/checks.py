"""The limits that keep wires short (docs/spec/timing.md, "What make synth checks")."""

from collections.abc import Iterable

from timing import TimedPath, Timing

MAX_REGISTER_LOADS = 256
MAX_LUT_LOADS = 64
MAX_M10KS_ON_A_NET = 16
MAX_LUTS_AFTER_M10K = 1
MAX_LUT_DEPTH = 4


def worst_of_each(findings: Iterable[tuple[str, float, str]], limit: float, rule: str) -> list[str]:
    """A finding is a name, a figure and its text. A bus gets one line, for its worst bit."""
    over = sorted((figure, name, text) for name, figure, text in findings if figure > limit)
    worst = {name: (figure, text) for figure, name, text in over}
    return [f"{rule}: {text}" for _, text in sorted(worst.values(), reverse=True)]


def fan_out_faults(timing: Timing) -> list[str]:
    names = timing.netlist.names
    one_end = {net: name for net, name, _ in timing.ends()}

    def name_of(net: int) -> str:
        if not timing.is_logic(net):
            return names[net]
        sources = sorted({names[arc.source] for arc in timing.arcs[net]})
        return f"a LUT from {', '.join(sources)} to {one_end.get(net, 'more logic')}"

    def over(counts: dict[int, int], limit: int, what: str) -> list[str]:
        return worst_of_each(((name_of(net), count, f"{count} on {name_of(net)}")
                              for net, count in counts.items() if count > limit),
                             limit, f"over {limit} {what}")

    on_luts = {net: loads for net, loads in timing.loads.items() if timing.is_logic(net)}
    on_registers = {net: loads for net, loads in timing.loads.items() if net not in on_luts}
    return (over(on_registers, MAX_REGISTER_LOADS, "loads") + over(on_luts, MAX_LUT_LOADS, "loads")
            + over(timing.m10ks, MAX_M10KS_ON_A_NET, "M10Ks"))


def depth_faults(timing: Timing) -> list[str]:
    def over(starts: set[int], limit: int, what: str) -> list[str]:
        depths = timing.depths(starts)
        return worst_of_each(((name, depths[net], f"{depths[net]} before {name}")
                              for net, name, _ in timing.ends() if net in depths),
                             limit, f"over {limit} {what}")

    starts = timing.starts()
    return (over(starts, MAX_LUT_DEPTH, "LUTs deep")
            + over(set(filter(timing.is_from_m10k, starts)), MAX_LUTS_AFTER_M10K,
                   "LUT after an M10K"))


def path_faults(timing: Timing, paths: list[TimedPath], period_ns: float) -> list[str]:
    return [line for periods in (1, 2) for line in worst_of_each(
        ((path.end, path.ns, f"{path.ns:.2f} ns, {timing.describe(path)}")
         for path in paths if path.periods == periods and path.ns > periods * period_ns),
        periods * period_ns, f"over {periods * period_ns:.1f} ns")]


def faults(timing: Timing, paths: list[TimedPath], period_ns: float) -> list[str]:
    """A line for each net or path that breaks a limit."""
    return fan_out_faults(timing) + depth_faults(timing) + path_faults(timing, paths, period_ns)
