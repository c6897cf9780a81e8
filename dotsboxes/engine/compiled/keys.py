"""Numbers that stand for graphs."""

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled.jit import Struct, inline, inner, int64, lowest_bit, mix, uint64
from dotsboxes.engine.native.layout import BORDER, ENDS, LOOP

_CAREFUL_FROM = 22  # chains; a smaller graph is sooner solved again than recognised
_MOST_ROUNDS = 8


@inline
def exact_key(graph: Struct) -> int:
    """Hashes this very graph, however its chains are ordered. The key is quick, and unsigned."""
    total = uint64(0)
    for index in range(graph.count):
        total += mix(mix(g.shape(g.chain_at(graph, index)) + 1))
    return total


@inner
def shape_key(graph: Struct, colours: Struct) -> int:
    """Gives one key to most graphs of one shape, wherever they lie.

    Each joint is coloured by its surroundings. Joints that still look alike are then told apart
    by force, so that the key hashes the whole graph. Two shapes share one only by chance.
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
    _refine(graph, colours)
    if graph.count >= _CAREFUL_FROM:
        _refine_further(graph, colours)
    _tell_apart(graph, colours)
    second[BORDER], second[LOOP] = 0x2545F4914F6CDD1D, 0x369DEA0F31A53F85
    total = uint64(0)
    for index in range(graph.count):
        total += _look(g.chain_at(graph, index), second)
    return int64(mix(total))


@inline
def _refine(graph: Struct, colours: Struct) -> None:
    """Each joint's second colour comes from its own first colour, and its neighbours'."""
    first, second = colours.first, colours.second
    for joint in range(ENDS):
        second[joint] = first[joint]
    for index in range(graph.count):
        chain = g.chain_at(graph, index)
        look = _look(chain, first)
        second[g.start(chain)] += look
        second[g.end(chain)] += look


@inline
def _refine_further(graph: Struct, colours: Struct) -> None:
    """Refines until no two joints look alike. If a symmetry stalls that, one is singled out."""
    before = 0
    for _ in range(_MOST_ROUNDS):
        twins, chosen = _twins(graph, colours)
        if not twins:
            return
        for joint in range(BORDER):
            colours.first[joint] = colours.second[joint] >> uint64(32)
        colours.first[chosen] += twins == before
        before = twins
        _refine(graph, colours)


@inline
def _twins(graph: Struct, colours: Struct) -> tuple[int, int]:
    """Counts the joints with an earlier one's colour, and returns one of the least such colour."""
    joints, count, seen, twins, chosen = graph.joints, 0, 0, 0, 0
    while joints:
        joint = lowest_bit(joints)
        joints ^= 1 << joint
        colour, bit = colours.second[joint], _filter_bit(colours.second[joint])
        if seen & bit and _times_met(colours, count, colour):
            chosen = joint if not twins or colour < colours.second[chosen] else chosen
            twins += 1
        seen, colours.met[count], count = seen | bit, colour, count + 1
    return twins, chosen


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
        colour, bit = colours.second[joint], _filter_bit(colours.second[joint])
        twins = _times_met(colours, count, colour) if seen & bit else 0
        seen, colours.met[count], count = seen | bit, colour, count + 1
        colours.second[joint] = mix(colour + uint64(twins) * uint64(0x3C6EF372FE94F82B))


@inline
def _filter_bit(colour: int) -> int:
    """Most colours are new, and one word of these bits shows that at once."""
    return 1 << (int64(colour) >> 20 & 63)


@inline
def _times_met(colours: Struct, count: int, colour: int) -> int:
    times = 0
    for earlier in range(count):
        times += colours.met[earlier] == colour
    return times
