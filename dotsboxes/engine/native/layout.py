"""The memory and the numbers that Python and the machine code have to agree on."""

from ctypes import Structure, c_float, c_int32, c_int64, c_uint8, c_uint32, c_uint64

SYMBOL_PREFIX = "dotsboxes_"  # before the name of each function that Python calls

# A chain ends at a joint (0 to 63), at the BORDER, or in LOOP for both ends of a loop.
BORDER, LOOP = 64, 65
ENDS = 72
MAX_CHAINS = 144
STACK_DEPTH = MAX_CHAINS + 24  # The rest is for the nimbers of small regions.

# A small graph has a lane for each joint, and a row for each of its sides.
LANES, ROWS, SMALL_CHAINS = 16, 4, 24
SMALL_DEPTH = 1 + sum(range(SMALL_CHAINS + 1))  # room for every move, at every step of a search

# The network: the numbers in each node's state, its layers, and the most nodes.
WIDTH, LAYERS, NODES = 64, 6, 65

HABITS = 16 * 256  # more than `ordering.habit` can give

BOX_WORTH = 0.004  # in chance, so that boxes still count once the winner is clear

# What a search gives instead of an answer.
STOPPED = 1000  # It ran out of time or nodes, or another thread was first.
TOO_BIG = STOPPED - 1  # A region has too many moves for its nimber to be tried.

# The signals: two reasons to stop, a cache line of their own, and the keys being searched.
TIME_IS_UP, IS_ANSWERED = 0, 1
FIRST_KEY, KEYS = 16, 4096
SIGNALS = FIRST_KEY + KEYS


def pack_chain(one_end: int, other_end: int, boxes: int, name: int) -> int:
    """Packs a chain into one integer. Its name stays with it from move to move."""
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


class SmallGraph(Structure):
    """A `Graph` as `compiled/small_graph.py` keeps it, and the move that led to it."""

    _fields_ = (
        ("mates", c_uint8 * (ROWS * LANES)),
        ("codes", c_uint8 * (ROWS * LANES)),
        ("labels", c_uint8 * (ROWS * LANES)),  # room for working out the key
        ("open_sides", c_int64),  # a bit for each; the bytes of the others mean nothing
        ("lone", c_int64),  # a bit for each short chain from border to border
        ("boxes", c_int64),
        ("key", c_int64),
        ("given", c_int64),  # by the move, in boxes
        ("spare", c_int64),  # of those, that the taker may hand back
        ("habit", c_int64),  # the move's place in the history
        ("moves", c_int64 * (SMALL_CHAINS + 1)),  # One more makes it whole cache lines.
    )


class Colours(Structure):
    """Room for working out the key of a graph's shape."""

    _fields_ = (("first", c_uint32 * ENDS), ("second", c_uint64 * ENDS), ("met", c_uint64 * ENDS))


class NetworkInput(Structure):
    """A graph, as the facts and links that the network reads."""

    _fields_ = (
        ("nodes", c_int64),
        ("fact_count", c_int64),
        ("link_count", c_int64),
        ("near", c_int64 * ENDS),  # for each joint, a bit for each that a chain links it to
        ("near_twice", c_int64 * ENDS),  # or two chains
        ("node_of", c_uint8 * ENDS),  # each joint, and the border
        ("facts", c_uint32 * (4 * MAX_CHAINS + 2 * NODES + 4)),
        ("links", c_uint32 * (2 * MAX_CHAINS + 3 * NODES + 1)),
        ("moves", c_uint32 * MAX_CHAINS),  # each chain's two nodes, and its kind
    )


class Activations(Structure):
    """The network's intermediate rows, for each layer and node, and its two answers."""

    _fields_ = (
        ("states", c_float * ((LAYERS + 1) * NODES * WIDTH)),
        ("heard", c_float * (LAYERS * NODES * WIDTH)),
        ("hidden", c_float * (LAYERS * NODES * WIDTH)),
        ("product", c_float * (NODES * WIDTH)),
        ("ends", c_float * (NODES * WIDTH)),
        ("odds", c_float * WIDTH),  # logits of reaching each goal, from -WIDTH up in twos
        ("appeal", c_float * MAX_CHAINS),  # logits of each chain being the one to open
    )


class Worker(Structure):
    """What one thread keeps to itself while it searches."""

    _fields_ = (
        ("net", Activations),  # First, so that its rows are aligned.
        ("inputs", NetworkInput),
        ("weights", c_int64),  # the address of the network's
        ("nodes", c_int64),
        ("node_limit", c_int64),
        ("random", c_uint64),
        ("has_company", c_int64),
        ("stack", c_int64),  # the address of STACK_DEPTH graphs, one for each move ahead
        ("smalls", c_int64),  # the address of SMALL_DEPTH small graphs
        ("next_edge", c_int64),  # Each thread fills its own part of the tree's edges.
        ("last_edge", c_int64),
        ("history", c_int32 * HABITS),  # how well each move has done lately
        ("path", c_int64 * (MAX_CHAINS + 1)),  # through the tree
        ("colours", Colours),
        ("names", c_uint8 * (ROWS * LANES)),  # of the chain at each side of the small graphs
        ("next_side", c_uint8 * ENDS),  # room for making one
    )


class Node(Structure):
    """One position in the Monte Carlo tree, for its player to move."""

    _fields_ = (
        ("key", c_int64),
        ("edges", c_int64),  # the first one's place << 8 | how many; 0 if it is new or proven
        ("visits", c_float),
        ("chance", c_float),  # of winning, where a draw is half
        ("margin", c_float),  # the final one
        ("first_chance", c_float),  # the network's own guesses
        ("first_margin", c_float),
        ("next_try", c_float),  # the visits at which the solver may be tried again
        ("is_busy", c_int32),  # whether a thread is below it
    )


class Edge(Structure):
    """One move in the tree."""

    _fields_ = (
        ("shape", c_uint32),  # of the chain that it opens
        ("node", c_uint32),  # where it leads, once it has been visited
        ("prior", c_float),
        ("visits", c_float),
    )


class SharedArrays(Structure):
    """The addresses of the arrays that all threads share. Both sizes are powers of two."""

    _fields_ = (
        ("signals", c_int64),
        ("table", c_int64),
        ("table_size", c_int64),
        ("tree", c_int64),
        ("edges", c_int64),
        ("tree_size", c_int64),
        ("edge_count", c_int64),
    )
