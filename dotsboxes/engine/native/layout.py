"""The memory and the numbers that Python and the machine code have to agree on."""

from ctypes import (
    Structure,
    c_double,
    c_float,
    c_int8,
    c_int16,
    c_int32,
    c_int64,
    c_uint8,
    c_uint16,
    c_uint32,
    c_uint64,
)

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
NETWORKS, SMALL_BOXES = 4, 25  # One of them judges all graphs with more boxes.

# The history has a row for each kind of move, and then for each stage. A row has every name.
NAMES, KINDS, STAGE_CHAINS = 256, 16, 6
HISTORY = NAMES * (KINDS + MAX_CHAINS // STAGE_CHAINS + 2)

BOX_WORTH = 0.004  # in chance, so that boxes still count once the winner is clear

# What a search gives instead of an answer.
STOPPED = 1000  # It ran out of time or nodes, or another thread was first.
TOO_BIG = STOPPED - 1  # A region has too many moves for its nimber to be tried.

# The signals: two reasons to stop, the tree's clock, and the keys being searched. Each kind starts
# a cache line.
TIME_IS_UP, IS_ANSWERED, EDGE_CLOCK = 0, 1, 8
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
        ("kinds", c_uint8 * (ROWS * LANES)),  # room for the key, and then for ordering the moves
        ("costs", c_int8 * (ROWS * LANES)),
        ("moves", c_uint16 * (ROWS * LANES // 2)),
        ("open_sides", c_int64),  # a bit for each; the bytes of the others mean nothing
        ("lone", c_int64),  # a bit for each short chain from border to border
        ("boxes", c_int64),
        ("key", c_int64),
        ("given", c_int64),  # by the move, in boxes
        ("spare", c_int64),  # of those, that the taker may hand back
        ("habit", c_int64),  # the move's place in the history
        ("padding", c_int64),  # to whole cache lines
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
        ("whole", c_int16 * (NODES * WIDTH)),  # the rows that are being multiplied
        ("ends", c_float * (NODES * WIDTH)),
        ("odds", c_float * WIDTH),  # logits of reaching each goal, from -WIDTH up in twos
        ("appeal", c_float * MAX_CHAINS),  # logits of each chain being the one to open
    )


class Worker(Structure):
    """What one thread keeps to itself while it searches."""

    _fields_ = (
        ("net", Activations),  # First, so that its rows are aligned.
        ("inputs", NetworkInput),
        ("networks", c_int64),  # the address of their weights
        ("network_count", c_int64),  # A single one judges every graph.
        ("small_region", c_int64),  # the most moves of one whose nimber is worked out for them
        ("least_prior", c_double),  # of the likeliest move's, for the tree to try a move
        ("nodes", c_int64),
        ("node_limit", c_int64),
        ("random", c_uint64),
        ("has_company", c_int64),
        ("stack", c_int64),  # the address of STACK_DEPTH graphs, one for each move ahead
        ("smalls", c_int64),  # the address of SMALL_DEPTH small graphs
        ("history", c_int32 * HISTORY),  # how well each move has done lately
        ("path", c_int64 * (MAX_CHAINS + 1)),  # through the tree
        ("colours", Colours),
        ("names", c_uint8 * (ROWS * LANES)),  # of the chain at each side of the small graphs
        ("next_side", c_uint8 * ENDS),  # room for making one
    )


class Node(Structure):
    """One position in the Monte Carlo tree, for its player to move."""

    _fields_ = (
        ("key", c_int64),
        ("edges", c_int64),  # the clock at the first << 8 | how many; 0 if it is new or proven
        ("last_used", c_float),  # by the same clock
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
        ("link", c_uint32),  # to the node that it leads to, once it has been visited
        ("prior", c_float),
        ("visits", c_float),
    )


class SharedArrays(Structure):
    """The addresses of the arrays that all threads share."""

    _fields_ = (
        ("signals", c_int64),
        ("table", c_int64),
        ("table_size", c_int64),
        ("tree", c_int64),
        ("edges", c_int64),
        ("tree_size", c_int64),
        ("edge_count", c_int64),
    )
