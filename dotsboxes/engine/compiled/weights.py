"""Where each of a network's weights is, and which network judges a graph.

A network is some rows of floats and some matrices. These are the numbers of both.
"""

from dotsboxes.engine.compiled.jit import Struct, inline
from dotsboxes.engine.native.layout import LAYERS, NETWORKS, SMALL_BOXES

# Each network does better for having less to know. Up to 25 boxes, they share the game's stages.
ENDING, MIDDLE, OPENING, LARGE = range(NETWORKS)
MIDDLE_FROM, OPENING_FROM = 23, 35  # chains

# A chain's kind is its length, up to this, for each of the ways that it can lie.
LENGTHS = 7
OPEN, IN_SQUARE, IN_TRIANGLE, DOUBLED, ON_ONE_JOINT, TO_BORDER, ALONE, LOOP = range(8)
KINDS = 8 * LENGTHS
# The other kinds of link.
JOINT_ITSELF, BOARD_ITSELF, TO_BOARD, FROM_BOARD = range(KINDS, KINDS + 4)
LINK_KINDS = KINDS + 4

# The matrices. They come in pairs: the joints', and then the board's.
WIDEN, NARROW, LAYER = 0, 2, 4  # within a layer
ENDS = LAYERS * LAYER
ODDS = ENDS + 2  # only the board's
MATRICES = ODDS + 1

# The rows. First come the facts, which are added up to start each node. Each name begins a run.
NIMBERS = 5  # 0, 1, 2, more, or not known
CHAIN = 0  # by kind
CHAIN_BOXES = CHAIN + KINDS  # by the way it lies, and once for each box
DEGREE = CHAIN_BOXES + 8  # 3 or 4
REGION = DEGREE + 2  # by the nimber of a joint's region
CONTROL = REGION + NIMBERS  # by the known nimbers, the big regions, and their parity
PARITIES = CONTROL + 4 * 3 * 2  # of the long chain rule, and of the boxes
GATES = PARITIES + 4  # by layer, and kind of link
BIASES = GATES + LAYERS * LINK_KINDS  # by matrix
MOVE = BIASES + MATRICES  # by kind
APPEAL = MOVE + KINDS
ROWS = APPEAL + 1


@inline
def network_for(graph: Struct) -> int:
    if graph.boxes > SMALL_BOXES:
        return LARGE
    return ENDING + (graph.count >= MIDDLE_FROM) + (graph.count >= OPENING_FROM)
