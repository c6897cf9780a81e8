"""Samples from games that the engine plays against itself.

A game starts with quick moves, some of them wild, which are not learned from. Then the tree plays,
and says which moves are good. At the end the solver values every move exactly, and that value is
passed back through the game, mixed with what the later searches found (TD(λ)).
"""

import math

import numpy as np

from dotsboxes.engine.budget import NO_LIMIT
from dotsboxes.engine.compiled import graph as g
from dotsboxes.engine.compiled import network, solver, tree, tree_memory
from dotsboxes.engine.compiled.jit import Array, Struct, float32, inline, inner, int64
from dotsboxes.engine.compiled.worker import random_below
from dotsboxes.engine.native.layout import BOX_WORTH, EDGE_CLOCK, SMALL_BOXES, WIDTH, Graph
from dotsboxes.rules.chains import LONG
from learning.search_memory import SearchMemory, compiled

_SMALLEST = 14  # chains
_TRACE = 150  # λ, in shares of 255
_MERIT_OF_A_BOX = 0.3  # A move that is one box worse has this much of the best one's merit.
_WARMTH = 0.1  # the fall in a move's chance that divides its merit by e
_RANDOM_SHARE = 0.25  # of the root's priors
_WELL_KNOWN = 30  # visits
_WANDERING_PERCENT = 15  # of the tree's moves, which are picked by merit and not as the best
_WILD_PERCENTS = (0, 3, 10, 25)
MOST_SAMPLES = 400  # from a game

# A game's empty board, the chains at which learning begins, and those from which it is solved.
PLAN = np.dtype([("board", np.dtype(Graph)), ("start", np.int64), ("solved_from", np.int64)])


@compiled
def play(memory: SearchMemory, plans: Array, visits: int, samples: Array) -> int:
    """Plays a game for each plan, with searches of so many visits. Returns the samples' count."""
    count = 0
    for plan in plans:
        g.copy(plan.board, memory.stack[0])
        _open(memory, plan.start)
        first, solved = count, _play_on(memory, plan.solved_from, visits, samples, count)
        count = _solve_out(memory, samples, solved)
        for later in range(solved, first, -1):
            _pass_back(samples[later], samples[later - 1])
    return count


@inner
def _open(memory: SearchMemory, chains: int) -> None:
    worker, graph = memory.workers[0], memory.stack[0]
    wild = _WILD_PERCENTS[random_below(worker, len(_WILD_PERCENTS))]
    skilled_from = chains + random_below(worker, int64(40))
    worker.node_limit = NO_LIMIT
    while graph.count > chains:
        if random_below(worker, int64(100)) < (wild if graph.count < chains + 16 else wild // 5):
            index = random_below(worker, graph.count)
        elif graph.count < skilled_from:
            index = _by_appeal(memory)
        else:
            index = _cheapest(worker, graph)
        g.open_chain(graph, index)


@inline
def _cheapest(worker: Struct, graph: Struct) -> int:
    shortest = g.shortest(graph)
    while True:
        index = random_below(worker, graph.count)
        if g.length(g.chain_at(graph, index)) == shortest:
            return index


@inner
def _by_appeal(memory: SearchMemory) -> int:
    network.evaluate(memory.workers[0], memory.stack, memory.table, memory.signals, int64(0))
    return _at_random(memory.workers[0], memory.workers[0].net.appeal, memory.stack[0].count)


@inline
def _at_random(worker: Struct, logits: Array, count: int) -> int:
    """Picks an index as likely as its logit says. Gumbel's noise does that with no sum."""
    best, chosen = -np.inf, 0
    for index in range(count):
        luck = (random_below(worker, int64(1 << 20)) + 0.5) / (1 << 20)
        score = logits[index] - math.log(-math.log(luck))
        if score > best:
            best, chosen = score, index
    return chosen


@inner
def _play_on(memory: SearchMemory, chains: int, visits: int, samples: Array, count: int) -> int:
    """Lets the tree play until so many chains are left."""
    worker, graph, lead = memory.workers[0], memory.stack[0], int64(WIDTH * 4)
    for node in memory.tree:
        node.key, node.last_used = 0, 0
    memory.signals[EDGE_CLOCK] = 0
    while graph.count > chains and g.shortest(graph) < LONG:
        lead = _guess(memory, samples[count], lead)
        worker.node_limit = worker.nodes + visits * network.cost(graph)
        arrays = memory.stack, memory.table, memory.signals, memory.tree, memory.edges
        tree.explore(worker, *arrays, lead, float32(_RANDOM_SHARE))
        lead = g.open_chain(graph, _note_search(memory, samples[count], lead)) - lead
        count += 1
    return count


@inline
def _guess(memory: SearchMemory, sample: Struct, lead: int) -> int:
    """Notes the network's guess. Returns a lead that makes the game close, so that play matters."""
    worker, graph = memory.workers[0], memory.stack[0]
    worker.node_limit = NO_LIMIT
    network.evaluate(worker, memory.stack, memory.table, memory.signals, int64(0))
    g.copy(graph, sample)
    for index in range(graph.count):
        memory.priors[index] = math.exp(worker.net.appeal[index])
    closest, doubt = lead, 0.0
    for place in range(WIDTH):
        chance = network.chance_of(worker.net, graph.boxes, _goal_at(place, graph.boxes))
        sample.chances[place] = round(255 * chance)
        if min(chance, 1 - chance) > doubt:
            closest, doubt = 1 - _goal_at(place, graph.boxes), min(chance, 1 - chance)
    return lead if 0.15 < network.chance_of(worker.net, graph.boxes, 1 - lead) < 0.85 else closest


@inline
def _goal_at(place: int, boxes: int) -> int:
    return 2 * place - WIDTH + (boxes & 1)


@inner
def _note_search(memory: SearchMemory, sample: Struct, lead: int) -> int:
    """Corrects the sample by what the tree found, and returns the move to play.

    The moves that were tried share out their priors by how they did. The others keep their own.
    """
    worker, graph, child = memory.workers[0], memory.stack[0], memory.stack[1]
    merits, best, best_chance, tried_priors, tried_merits = worker.net.appeal, -1, 0.0, 0.0, 0.0
    for index in range(graph.count):
        g.copy(graph, child)
        given, merits[index] = g.open_chain(child, index), 0
        place = tree_memory.find(memory.tree, child, given - lead)
        if g.length(g.chain_at(graph, index)) >= LONG:
            memory.priors[index] = 0
        elif place >= 0 and memory.tree[place].visits:
            node = memory.tree[place]
            worth = 1 - node.chance - BOX_WORTH * node.margin
            merits[index] = math.sqrt(min(node.visits, _WELL_KNOWN)) * math.exp(worth / _WARMTH)
            tried_priors += memory.priors[index]
            tried_merits += merits[index]
            if best < 0 or merits[index] > merits[best]:
                best, best_chance = index, 1 - node.chance
    sample.trace = 255
    if best < 0:
        _note_merits(sample, memory.priors)
        return _cheapest(worker, graph)
    for index in range(graph.count):
        share = tried_priors / tried_merits
        merits[index] = merits[index] * share if merits[index] else memory.priors[index]
    _note_merits(sample, merits)
    _condition(sample, network.odds_place(graph.boxes, 1 - lead), best_chance)
    chosen = best
    if random_below(worker, int64(100)) < _WANDERING_PERCENT:
        for index in range(graph.count):
            merits[index] = math.log(merits[index] + 1e-30)
        chosen = _at_random(worker, merits, graph.count)
    sample.trace = _TRACE if chosen == best else 0
    return chosen


@inline
def _note_merits(sample: Struct, merits: Array) -> None:
    most = 1e-30
    for index in range(sample.count):
        most = max(most, merits[index])
    for index in range(sample.count):
        sample.merits[index] = round(255 * merits[index] / most)


@inline
def _condition(sample: Struct, known: int, chance: float) -> None:
    """Sets one goal's chance. Those on each side keep their proportions (Jeffrey's rule)."""
    before = min(max(sample.chances[known], 1), 254) / 255
    for place in range(WIDTH):
        other = sample.chances[place] / 255
        if_reached, if_missed = min(other / before, 1), max(other - before, 0) / (1 - before)
        sample.chances[place] = round(255 * (chance * if_reached + (1 - chance) * if_missed))


@inner
def _solve_out(memory: SearchMemory, samples: Array, count: int) -> int:
    worker, graph, first = memory.workers[0], memory.stack[0], count
    while graph.count > _SMALLEST or count == first:
        best, count = _solve(memory, samples, count)
        g.open_chain(graph, best if random_below(worker, int64(2)) else _by_appeal(memory))
    return count


@inline
def _solve(memory: SearchMemory, samples: Array, count: int) -> tuple[int, int]:
    """Notes the exact value and each move's merit. Returns the best move, and the samples' count.

    The values after the moves are samples too, and the more of them the dearer they were.
    """
    worker, graph, child = memory.workers[0], memory.stack[0], memory.stack[1]
    sample, best, count = samples[count], 0, count + 1
    worker.node_limit = NO_LIMIT
    for index in range(graph.count):
        g.copy(graph, child)
        given, spare = g.open_chain(child, index), g.spare(g.chain_at(graph, index))
        g.copy(child, samples[count])
        rest = solver.margin(worker, memory.stack, memory.table, memory.signals, int64(1))
        graph.moves[index] = spare - given - (abs(rest + spare) if spare else rest)
        best = index if graph.moves[index] > graph.moves[best] else best
        is_wanted = graph.boxes <= SMALL_BOXES and not (spare or g.is_redundant(graph, index))
        if is_wanted and random_below(worker, int64(8)) + _SMALLEST <= samples[count].count:
            _note_value(samples[count], rest)
            count += 1
    g.copy(graph, sample)
    _note_value(sample, graph.moves[best])
    for index in range(graph.count):
        boxes_lost = (graph.moves[best] - graph.moves[index]) // 2
        sample.merits[index] = round(255 * _MERIT_OF_A_BOX**boxes_lost)
    return best, count


@inline
def _note_value(sample: Struct, margin: int) -> None:
    for place in range(WIDTH):
        sample.chances[place] = 255 * (margin >= _goal_at(place, sample.boxes))


@inline
def _pass_back(later: Struct, sample: Struct) -> None:
    """We reach a goal if the opponent, who is given some boxes first, falls short of theirs."""
    given = sample.boxes - later.boxes
    for place in range(WIDTH):
        theirs = network.odds_place(later.boxes, 2 - _goal_at(place, sample.boxes) - given)
        change = 255.0 - later.chances[theirs] - sample.chances[place]
        sample.chances[place] = round(sample.chances[place] + change * sample.trace / 255)
