"""What the network is told about a graph: its nodes, facts about each, and the links between them.

Node 0 is the board as a whole, and the rest are the joints. Nothing says where anything lies, so
a network serves every size and every reflection. It is told what it could never work out from
neighbours alone: parities, short cycles, and the nimbers of small regions.
"""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled import nimstring
from dotsboxes.engine.compiled import weights as w
from dotsboxes.engine.compiled.jit import Array, Struct, inline, inner, int64, lowest_bit
from dotsboxes.engine.native.layout import BORDER, LOOP, TOO_BIG
from dotsboxes.rules.chains import LONG

BOARD = 0
_LARGEST_REGION = 32  # moves; above `worker.small_region`, a nimber is used if the table has it


@inner
def describe(
    worker: Struct, stack: Array, table: Array, signals: Array, ply: int, inputs: Struct
) -> None:
    """Fills the inputs from the graph at this ply."""
    _add_joints(stack[np.uint64(ply)], inputs)
    _add_chains(stack[np.uint64(ply)], inputs)
    _add_regions(worker, stack, table, signals, ply, inputs)


@inline
def unpack(entry: int) -> tuple[int, int, int]:
    """A fact is a node, a row and a count. A link is a node, its neighbour, and a kind."""
    return int64(entry) & 255, int64(entry) >> 8 & 255, int64(entry) >> 16


@inline
def _fact(inputs: Struct, node: int, row: int, amount: int) -> None:
    inputs.facts[np.uint64(inputs.fact_count)] = node | row << 8 | amount << 16
    inputs.fact_count += 1


@inline
def _link(inputs: Struct, node: int, source: int, kind: int) -> None:
    inputs.links[np.uint64(inputs.link_count)] = node | source << 8 | kind << 16
    inputs.link_count += 1


@inline
def _add_joints(graph: Struct, inputs: Struct) -> None:
    inputs.nodes, inputs.fact_count, inputs.link_count = 1, 0, 0
    inputs.node_of[BORDER] = inputs.node_of[LOOP] = BOARD
    _link(inputs, int64(BOARD), int64(BOARD), int64(w.BOARD_ITSELF))
    joints = graph.joints
    while joints:
        joint, node = lowest_bit(joints), inputs.nodes
        joints ^= 1 << joint
        inputs.node_of[joint], inputs.near[joint], inputs.near_twice[joint] = node, 0, 0
        inputs.nodes += 1
        _fact(inputs, node, w.DEGREE + graph.degree[joint] - 3, int64(1))
        _link(inputs, node, node, int64(w.JOINT_ITSELF))
        _link(inputs, node, int64(BOARD), int64(w.FROM_BOARD))
        _link(inputs, int64(BOARD), node, int64(w.TO_BOARD))


@inline
def _add_chains(graph: Struct, inputs: Struct) -> None:
    for index in range(graph.count):
        one, other = g.start(g.chain_at(graph, index)), g.end(g.chain_at(graph, index))
        if one < other < BORDER:
            inputs.near_twice[one] |= inputs.near[one] & 1 << other
            inputs.near[one] |= 1 << other
            inputs.near[other] |= 1 << one
    rule, singles, doubles = inputs.nodes, 0, 0
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        way, boxes = _way(inputs, g.start(chain), g.end(chain)), g.length(chain)
        kind = way * w.LENGTHS + min(boxes - 3 * (way == w.LOOP), w.LENGTHS - 1)
        one, other = int64(inputs.node_of[g.start(chain)]), int64(inputs.node_of[g.end(chain)])
        inputs.moves[index] = one | other << 8 | kind << 16
        rule += way != w.LOOP and (way != w.ALONE or boxes < LONG)
        if way == w.ALONE and boxes < LONG:  # Two of a length cancel out.
            singles, doubles = singles ^ (boxes == 1), doubles ^ (boxes == 2)
            continue
        for node, source in ((one, other), (other, one)):
            _fact(inputs, node, w.CHAIN + kind, int64(1))
            if boxes >= LONG:
                _fact(inputs, node, w.CHAIN_BOXES + way, boxes)
            if node != BOARD:
                _link(inputs, node, source, kind)
            if source == BOARD:
                break
    _fact(inputs, int64(BOARD), int64(w.CHAIN + w.ALONE * w.LENGTHS + 1), singles)
    _fact(inputs, int64(BOARD), int64(w.CHAIN + w.ALONE * w.LENGTHS + 2), doubles)
    _fact(inputs, int64(BOARD), w.PARITIES + 2 * (rule & 1) + (graph.boxes & 1), int64(1))


@inline
def _way(inputs: Struct, one: int, other: int) -> int:
    """Classifies how a chain between these ends lies. A short cycle may become a loop."""
    if other >= BORDER:
        return w.LOOP if one == LOOP else w.ALONE if one == BORDER else w.TO_BORDER
    if one == other:
        return w.ON_ONE_JOINT
    if inputs.near_twice[one] & 1 << other:
        return w.DOUBLED
    ours, theirs = inputs.near[one] & ~(1 << other), inputs.near[other] & ~(1 << one)
    if ours & theirs:
        return w.IN_TRIANGLE
    while ours:
        if inputs.near[lowest_bit(ours)] & theirs:
            return w.IN_SQUARE
        ours ^= 1 << lowest_bit(ours)
    return w.OPEN


@inline
def _add_regions(
    worker: Struct, stack: Array, table: Array, signals: Array, ply: int, inputs: Struct
) -> None:
    graph, region = stack[np.uint64(ply)], stack[np.uint64(ply + 1)]
    known, big, parity, joints = nimstring.free_moves(graph) & 1, 0, 0, graph.joints
    while joints:
        inside = nimstring.region_of(graph, lowest_bit(joints))
        joints &= ~inside
        nimber = moves = nimstring.cut_out(graph, inside, region)
        if moves > _LARGEST_REGION:
            nimber = TOO_BIG
        elif moves > 1:
            nimber = nimstring.nimber(worker, stack, table, signals, ply + 1, worker.small_region)
        is_known = nimber < TOO_BIG
        known ^= nimber if is_known else 0
        big += not is_known
        parity ^= 0 if is_known else moves
        row = w.REGION + (min(nimber, 3) if is_known else 4)
        while inside:
            _fact(inputs, int64(inputs.node_of[lowest_bit(inside)]), row, int64(1))
            inside ^= 1 << lowest_bit(inside)
            parity ^= not is_known
    row = w.CONTROL + (min(known, 3) * 3 + min(big, 2)) * 2 + (parity & 1)
    _fact(inputs, int64(BOARD), row, int64(1))
