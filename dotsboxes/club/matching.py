"""Finds the best way to put a field into pairs, by NetworkX's blossom algorithm."""

from collections.abc import Mapping

Edge = tuple[int, int]  # two places in the field, the lower first
Cost = tuple[int, ...]  # No amount of a later part outweighs 1 of an earlier. None is negative.


def cheapest_matching(costs: Mapping[Edge, Cost]) -> list[Edge]:
    """Returns as many pairs as there can be, and of those sets the one with the least total."""
    import networkx  # It is slow to load, and only pairing needs it.

    most_pairs = len({place for edge in costs for place in edge}) // 2
    bases = [most_pairs * max(part) + 1 for part in zip(*costs.values(), strict=True)]
    graph: networkx.Graph[int] = networkx.Graph()
    for edge, cost in costs.items():
        weight = 0
        for part, base in zip(cost, bases, strict=True):
            weight = weight * base + base - 1 - part
        graph.add_edge(*edge, weight=weight + 1)
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(edge), max(edge)) for edge in matching)
