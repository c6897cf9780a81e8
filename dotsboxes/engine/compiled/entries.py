"""The functions that Python calls, through `engine.native.library`. Each returns an integer."""

import numpy as np

from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled import nimstring, solver, tree, tree_memory
from dotsboxes.engine.compiled import table as t
from dotsboxes.engine.compiled.jit import Array, Struct, array_at, float32, int64, pasted
from dotsboxes.engine.native.layout import (
    SIGNALS,
    STACK_DEPTH,
    Edge,
    Graph,
    Node,
    SharedArrays,
    Worker,
)

_RANDOM_SHARE = 0.12
_GRAPH, _NODE, _EDGE, _WORD = map(np.dtype, (Graph, Node, Edge, np.int64))


def reaches(worker: Worker, shared: SharedArrays, graph: Graph, goal: int) -> int:
    """Returns a lower bound if the goal is reached, and otherwise an upper bound below it."""
    stack, table, signals = _stack_on(worker, graph), _table(shared), _signals(shared)
    return solver.search(worker, stack, table, signals, int64(0), goal, int64(0))


def recall(worker: Worker, shared: SharedArrays, graph: Graph, is_upper: int) -> int:
    """Returns the lower or upper bound that is known for this graph, with no search."""
    top = _stack_on(worker, graph)[0]
    g.drop_pairs(top)
    low, high = t.bounds(_table(shared), solver.key_of(worker, top)[0])
    return high if is_upper else low


def nimber(worker: Worker, shared: SharedArrays, graph: Graph, most: int) -> int:
    """Returns the graph's nimber, or TOO_BIG if a region has over `most` moves."""
    stack, table, signals = _stack_on(worker, graph), _table(shared), _signals(shared)
    return nimstring.nimber(worker, stack, table, signals, int64(0), most)


def explore(worker: Worker, shared: SharedArrays, graph: Graph, lead: int) -> int:
    """Grows the tree from this graph until told to stop."""
    stack, table, signals = _stack_on(worker, graph), _table(shared), _signals(shared)
    edges = array_at(shared.edges, shared.edge_count, _EDGE)
    share = float32(_RANDOM_SHARE)
    return tree.explore(worker, stack, table, signals, _tree(shared), edges, lead, share)


def find(shared: SharedArrays, graph: Graph, lead: int) -> int:
    """Returns the place of this position's node in the tree, or -1."""
    return tree_memory.find(_tree(shared), graph, lead)


def copy_out(shared: SharedArrays, least_nodes: int, address: int, room: int) -> int:
    """Copies the entries that took so many nodes to an address. Returns the words written."""
    return t.copy_out(_table(shared), least_nodes, array_at(address, room, _WORD))


def store_copies(shared: SharedArrays, their_table_size: int, address: int, count: int) -> int:
    """Stores the words that were copied out of a table of that size."""
    t.store_copies(_table(shared), their_table_size, array_at(address, count, _WORD))
    return 0


def take_over(shared: SharedArrays, least_nodes: int, address: int, size: int) -> int:
    """Stores the entries that took so many nodes, from the table at an address."""
    t.take_over(_table(shared), array_at(address, size, _WORD), least_nodes)
    return 0


def play(graph: Graph, index: int, into: Graph) -> int:
    """Opens a chain in a copy. Returns the boxes given, or -1 if it is not worth trying."""
    g.copy(graph, into)
    return -1 if g.is_redundant(graph, index) else g.open_chain(into, index)


def spare(chain: int) -> int:
    """Counts the boxes of this chain that the taker may hand back."""
    return g.spare(chain)


ENTRIES = (reaches, recall, nimber, explore, find, copy_out, store_copies, take_over, play, spare)


@pasted
def _stack_on(worker: Struct, graph: Struct) -> Array:
    stack = array_at(worker.stack, STACK_DEPTH, _GRAPH)
    g.copy(graph, stack[0])
    return stack


@pasted
def _table(shared: Struct) -> Array:
    return array_at(shared.table, shared.table_size, _WORD)


@pasted
def _signals(shared: Struct) -> Array:
    return array_at(shared.signals, SIGNALS, _WORD)


@pasted
def _tree(shared: Struct) -> Array:
    return array_at(shared.tree, shared.tree_size, _NODE)
