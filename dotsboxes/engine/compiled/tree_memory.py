"""Where the tree keeps its nodes and edges. It never fills up: what was used longest ago goes.

Nodes are found by key, so moves in any order meet in one node, and the tree serves the next move
too. Edges are written round a ring, and those of a node in use are moved to its head. The count of
all edges ever written is the clock that tells each node's age.
"""

import numpy as np

from dotsboxes.engine.compiled.jit import Array, Struct, inline, inner, int64, load, mix, take_next
from dotsboxes.engine.compiled.keys import exact_key
from dotsboxes.engine.native.layout import EDGE_CLOCK, MAX_CHAINS

_PROBES = 8  # places that a node may have, which differ in their lowest bits
_LINK = (1 << 32) - _PROBES  # the bits of a node's key that an edge keeps


@inline
def _key(graph: Struct, lead: int) -> int:
    return int64(exact_key(graph) + mix(lead + 1000))


@inner
def find(tree: Array, graph: Struct, lead: int) -> int:
    """Returns the place of the position's node, or -1."""
    return _place_of(tree, _key(graph, lead))


@inline
def _place_of(tree: Array, key: int) -> int:
    for probe in range(_PROBES):
        if tree[(key & len(tree) - 1) ^ probe].key == key:
            return (key & len(tree) - 1) ^ probe
    return -1


@inner
def claim(tree: Array, signals: Array, graph: Struct, lead: int) -> int:
    """Returns the position's node. If it has none, it gets a blank in place of the oldest."""
    key = _key(graph, lead)
    found = _place_of(tree, key)
    if found >= 0:
        return found
    oldest = key & len(tree) - 1
    for probe in range(_PROBES):
        place = (key & len(tree) - 1) ^ probe
        oldest = place if tree[place].last_used < tree[oldest].last_used else oldest
    node = tree[oldest]
    node.key, node.edges, node.visits, node.is_busy, node.next_try = key, 0, 0, 0, 0
    node.last_used = 1 + take_next(signals, EDGE_CLOCK, int64(1))
    return oldest


@inline
def link(tree: Array, edge: Struct, place: int) -> None:
    edge.link = tree[place].key & _LINK | place % _PROBES


@inline
def child_of(tree: Array, edge: Struct) -> Struct:
    return tree[np.uint64(int64(edge.link) & len(tree) - 1)]


@inline
def is_linked(tree: Array, edge: Struct) -> bool:
    """Says whether the edge has been followed, and the node that it led to is still there."""
    return edge.visits != 0 and (child_of(tree, edge).key ^ int64(edge.link)) & _LINK == 0


@inline
def span(edges: Array, packed: int) -> tuple[int, int]:
    """Returns the places of a node's first edge, and of the one after its last."""
    first = packed >> 8 & _ring(edges) - 1
    return first, first + (packed & 255)


@inline
def reserve(signals: Array, count: int) -> int:
    """Makes room for so many edges, and returns it as a node keeps it."""
    return take_next(signals, EDGE_CLOCK, count) << 8 | count


@inline
def keep_edges(signals: Array, edges: Array, node: Struct) -> bool:
    """Saves the node's edges from the ring's next round. Says no if it is too late for that."""
    packed = node.edges
    age = load(signals, EDGE_CLOCK) - (packed >> 8)
    if age > _ring(edges) * 7 // 8:
        return False
    if age > _ring(edges) // 4:
        moved = reserve(signals, packed & 255)
        (first, last), new_first = span(edges, packed), span(edges, moved)[0]
        for place in range(first, last):
            edges[np.uint64(new_first + place - first)] = edges[np.uint64(place)]
        node.edges = moved
    return True


@inline
def _ring(edges: Array) -> int:
    """Its length is a power of two. A node's edges may run on past its end."""
    return len(edges) - MAX_CHAINS
