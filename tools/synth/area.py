"""How much of a Cyclone V a netlist takes."""

from collections import Counter, defaultdict

from netlist import ADDER, FLIP_FLOP, LUTS, MLAB, MLAB_BITS, Netlist


def logic_alms(luts: list[set[int]]) -> int:
    """An ALM holds one 6-input LUT, or two smaller ones with at most 8 inputs between them."""
    users: dict[int, list[int]] = defaultdict(list)
    for index, inputs in enumerate(luts):
        if len(inputs) in (4, 5):
            for net in inputs:
                users[net].append(index)

    # Only 5-input LUTs are choosy. They look for a partner that shares inputs.
    paired: set[int] = set()
    for index, inputs in enumerate(luts):
        if len(inputs) != 5 or index in paired:
            continue
        partners = (
            other
            for net in sorted(inputs, key=lambda net: len(users[net]))
            for other in users[net]
            if other != index and other not in paired and len(inputs | luts[other]) <= 8
        )
        partner = next(partners, None)
        if partner is not None:
            paired |= {index, partner}

    left = Counter(len(inputs) for index, inputs in enumerate(luts) if index not in paired)
    small = sum(left[size] for size in range(4))
    beside_fives = min(small, left[5])
    return len(paired) // 2 + left[6] + left[5] + (left[4] + small - beside_fives + 1) // 2


def estimate_alms(netlist: Netlist) -> int:
    """An ALM also holds two adder bits or two MLAB bits, and four flip-flops beside either."""
    logic = logic_alms([cell.inputs() for cell in netlist.cells if cell.kind in LUTS])
    halves = netlist.count(ADDER, MLAB)
    return max(logic + (halves + 1) // 2, (netlist.count(FLIP_FLOP) + 3) // 4)


def count_mlabs(netlist: Netlist) -> int:
    """Bits share a block only if they share its addresses and its enable."""
    memories = Counter(cell.shared_pins() for cell in netlist.cells if cell.kind == MLAB)
    return sum(-(-bits // MLAB_BITS) for bits in memories.values())
