"""Where each of the network's weights is. They are one array of rows, and these are row numbers."""

from dotsboxes.engine.native.layout import LAYERS, WIDTH

# A chain's kind is its length, up to this, for each of the ways that it can lie.
LENGTHS = 7
OPEN, IN_SQUARE, IN_TRIANGLE, DOUBLED, ON_ONE_JOINT, TO_BORDER, ALONE, LOOP = range(8)
KINDS = 8 * LENGTHS
# The other kinds of link.
JOINT_ITSELF, BOARD_ITSELF, TO_BOARD, FROM_BOARD = range(KINDS, KINDS + 4)
LINK_KINDS = KINDS + 4

# Facts, which are added up to start each node. Each name begins a run of rows.
NIMBERS = 5  # 0, 1, 2, more, or not known
CHAIN = 0  # by kind
CHAIN_BOXES = CHAIN + KINDS  # by the way it lies, and once for each box
DEGREE = CHAIN_BOXES + 8  # 3 or 4
REGION = DEGREE + 2  # by the nimber of a joint's region
CONTROL = REGION + NIMBERS  # by the known nimbers, the big regions, and their parity
PARITIES = CONTROL + 4 * 3 * 2  # of the long chain rule, and of the boxes
FACTS = PARITIES + 4

# A matrix is WIDTH rows, and then a row of biases. The board's comes after the joints'.
MATRIX = WIDTH + 1
GATES, WIDEN, NARROW = 0, LINK_KINDS, LINK_KINDS + 2 * MATRIX  # within a layer
LAYER = NARROW + 2 * MATRIX
FIRST_LAYER = FACTS

ODDS = FIRST_LAYER + LAYERS * LAYER  # a matrix
ENDS = ODDS + MATRIX  # two matrices
MOVE = ENDS + 2 * MATRIX  # by kind
APPEAL = MOVE + KINDS
ROWS = APPEAL + 1
