"""The memory and the numbers that Python and the machine code have to agree on."""

from ctypes import Structure, c_float, c_int32, c_int64, c_uint8, c_uint32, c_uint64

SYMBOL_PREFIX = "dotsboxes_"  # before the name of each function that Python calls

# A chain ends at a joint (0 to 63), at the BORDER, or in LOOP for both ends of a loop.
BORDER, LOOP = 64, 65
ENDS = 72
MAX_CHAINS = 144
STACK_DEPTH = MAX_CHAINS + 3

# What a search gives instead of an answer.
STOPPED = 1000  # It ran out of time or nodes, or another thread was first.
TOO_BIG = STOPPED - 1  # A region has too many moves for its nimber to be tried.

# The signals: two reasons to stop, a cache line of their own, and the keys being searched.
TIME_IS_UP, IS_ANSWERED = 0, 1
FIRST_KEY, KEYS = 16, 4096
SIGNALS = FIRST_KEY + KEYS


def pack_chain(one_end: int, other_end: int, boxes: int, name: int) -> int:
    """A chain as one integer. Its name stays with it from move to move."""
    return one_end | other_end << 8 | boxes << 16 | name << 24


class Graph(Structure):
    """A position with nothing to take, as joints linked by chains. Each chain is one move."""

    _fields_ = (
        ("count", c_int64),  # of chains
        ("boxes", c_int64),  # not yet taken
        ("joints", c_int64),  # a bit for each
        ("degree", c_uint8 * ENDS),  # each joint's open sides
        ("chains", c_uint32 * MAX_CHAINS),
        ("moves", c_int64 * MAX_CHAINS),  # room for whoever searches this graph to order them
    )


class Colours(Structure):
    """Room for working out the key of a graph's shape."""

    _fields_ = (("first", c_uint32 * ENDS), ("second", c_uint64 * ENDS), ("met", c_uint64 * ENDS))


class Worker(Structure):
    """What one thread keeps to itself while it searches."""

    _fields_ = (
        ("nodes", c_int64),
        ("node_limit", c_int64),
        ("random", c_uint64),
        ("has_company", c_int64),
        ("stack", c_int64),  # the address of STACK_DEPTH graphs, one for each move ahead
        ("next_edge", c_int64),  # Each thread fills its own part of the tree's edges.
        ("last_edge", c_int64),
        ("history", c_int32 * (16 * 256)),  # how well each move has done lately
        ("path", c_int64 * (MAX_CHAINS + 1)),  # through the tree
        ("colours", Colours),
    )


class Node(Structure):
    """One position in the Monte Carlo tree."""

    _fields_ = (
        ("key", c_int64),
        ("edges", c_int64),  # the first one's place << 8 | how many; 0 until it is expanded
        ("visits", c_float),
        ("losses", c_float),  # of its player to move, which are wins for whoever chooses it
        ("margins", c_float),  # their sum, for its player to move
    )


class Shared(Structure):
    """The addresses of the arrays that all threads share. Both sizes are powers of two."""

    _fields_ = (
        ("signals", c_int64),
        ("table", c_int64),
        ("table_size", c_int64),
        ("tree", c_int64),
        ("edges", c_int64),
        ("tree_size", c_int64),  # of nodes, and of edges
    )
