"""Numbers that stand for graphs."""

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Struct, inline, inner, int64, lowest_bit, mix, uint64
from dotsboxes.engine.native.layout import BORDER, ENDS, LOOP


@inline
def exact_key(graph: Struct) -> int:
    """Of this very graph, however its chains are ordered. It is quick, and unsigned."""
    total = uint64(0)
    for index in range(graph.count):
        total += mix(mix(g.shape(g.chain_at(graph, index)) + 1))
    return total


@inner
def shape_key(graph: Struct, colours: Struct) -> int:
    """The same for most graphs of one shape, wherever they lie on the board, and for no others.

    Each joint is coloured by its surroundings. Joints that still look alike are then told apart
    by force, so that the key describes the whole graph and the solver stays exact.
    """
    first, second = colours.first, colours.second
    for joint in range(ENDS):
        first[joint] = 0
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        look = mix(1 + g.length(chain) + (g.has_no_far_joint(chain) << 8))
        first[g.start(chain)] += look
        first[g.end(chain)] += look
    first[BORDER], first[LOOP] = 1, 2
    for joint in range(ENDS):
        second[joint] = first[joint]
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        look = _look(chain, first)
        second[g.start(chain)] += look
        second[g.end(chain)] += look
    _tell_apart(graph, colours)
    second[BORDER], second[LOOP] = 0x2545F4914F6CDD1D, 0x369DEA0F31A53F85
    total = uint64(0)
    for index in range(graph.count):
        total += _look(g.chain_at(graph, index), second)
    return int64(mix(total))


@inline
def _look(chain: int, colours: Struct) -> int:
    ends = uint64(colours[g.start(chain)]) + uint64(colours[g.end(chain)])
    return mix(ends + uint64(g.length(chain)) * uint64(0x27BB2EE687B0B0FD))


@inline
def _tell_apart(graph: Struct, colours: Struct) -> None:
    joints, count, seen = graph.joints, 0, 0
    while joints:
        joint = lowest_bit(joints)
        joints ^= 1 << joint
        colour = colours.second[joint]
        twins, bit = 0, 1 << (int64(colour) >> 20 & 63)
        if seen & bit:  # A quick filter: most colours are new.
            for earlier in range(count):
                twins += colours.met[earlier] == colour
        seen |= bit
        colours.met[count] = colour
        count += 1
        colours.second[joint] = mix(colour + uint64(twins) * uint64(0x3C6EF372FE94F82B))
