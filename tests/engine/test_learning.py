"""What the engine learned beforehand, against what its solver proves."""

from random import Random
from statistics import mean
from types import SimpleNamespace

import numpy as np
import pytest
from learning import gradient
from learning.weights import Weights

from dotsboxes.engine.budget import Budget
from dotsboxes.engine.compiled import weights as w
from dotsboxes.engine.compiled.network import WEIGHTS
from dotsboxes.engine.native import library, trained_data
from dotsboxes.engine.native.layout import LAYERS
from dotsboxes.engine.search.reduced import survey
from dotsboxes.engine.search.searcher import Searcher
from dotsboxes.rules.chains import safe_lines
from tests.games import with_safe_lines


def test_what_is_learned_is_ten_megabytes_at_most():
    assert (
        0
        < sum(file.stat().st_size for file in trained_data.NETWORKS_FILE.parent.iterdir())
        <= 10**7
    )


@pytest.mark.parametrize(("size", "safe"), [("6x6", 14), ("8x5", 12)])
def test_a_glance_names_the_winner_and_a_winning_line(engine, size, safe):
    engine.get_ready({"Level": 6, "Threads": 1, "Hash": 16, "Seed": 1})
    named, kept, by_luck = [], [], []
    for seed in range(40):
        game = with_safe_lines(size, safe, seed)
        engine.get_ready({}, new_game=True)
        guess, truth = engine.ask(game, "nodes 5000"), engine.ask(game, "infinite").margin
        if guess.chance not in (0, 100) and truth:
            named.append((guess.chance > 50) == (truth > 0))
        if guess.chance != 100 and truth > 0:
            lucky = Random(seed).choice(safe_lines(game.position))
            kept.append(engine.ask(game.play(guess.line), "infinite").margin < 0)
            by_luck.append(engine.ask(game.play(lucky), "infinite").margin < 0)
    assert len(named) > 25 and mean(named) > 0.7
    assert mean(kept) > mean(by_luck) + 0.2


def in_floats(weights, inputs):
    """The network's odds, worked out plainly from what the engine told it."""
    rows, matrices = weights

    def through(pair, states):
        which = pair + (np.arange(len(states)) == 0)
        return np.einsum("ni,nio->no", states, matrices[which]) + rows[w.BIASES + which]

    states = np.zeros((inputs.nodes, rows.shape[1]))
    for fact in inputs.facts[: inputs.fact_count]:
        states[fact & 255] += rows[fact >> 8 & 255] * (fact >> 16)
    for layer in range(LAYERS):
        heard, gates = np.zeros_like(states), rows[w.GATES + layer * w.LINK_KINDS :]
        for link in inputs.links[: inputs.link_count]:
            heard[link & 255] += gates[link >> 16] * states[link >> 8 & 255]
        hidden = through(layer * w.LAYER + w.WIDEN, heard).clip(0)
        states = states + through(layer * w.LAYER + w.NARROW, hidden)
    return states[0] @ matrices[w.ODDS] + rows[w.BIASES + w.ODDS]


@pytest.mark.parametrize(
    ("size", "safe", "network"),
    [("6x6", 10, w.ENDING), ("6x6", 24, w.MIDDLE), ("6x6", 60, w.OPENING), ("9x9", 40, w.LARGE)],
)
def test_each_stage_has_its_network_and_whole_numbers_do_as_floats_would(size, safe, network):
    library.load(lambda: None)
    searcher = Searcher(1, 1, 1 << 10)
    searcher.explore(survey(with_safe_lines(size, safe, 1).position)[0], Budget(nodes=1))
    worker = searcher._workers[0]
    packed = np.frombuffer(bytes(trained_data.weights(trained_data.NETWORKS_FILE)), WEIGHTS)
    expected = [in_floats(Weights.unpack(each), worker.inputs) for each in packed]
    errors = [abs(np.tanh(odds / 2) - np.tanh(np.divide(worker.net.odds, 2))) for odds in expected]
    assert errors[network].max() < 0.04
    assert np.argmin([each.sum() for each in errors]) == network


def test_packing_weights_changes_nothing_but_their_last_digits():
    weights, packed = Weights.at_random(np.random.default_rng(1)), np.zeros(1, WEIGHTS)[0]
    weights.pack(packed)
    again = Weights.unpack(packed)
    assert (again.rows == weights.rows).all()
    assert 0 < abs(again.matrices - weights.matrices).max() < 2e-4


@pytest.mark.parametrize("offset", [-40, 40])
def test_learning_pulls_back_appeals_that_have_drifted_together(offset):
    """Their proportions are right already, so nothing else would move them."""
    sample = SimpleNamespace(count=3, merits=[200, 50, 5])
    net = SimpleNamespace(appeal=np.log(sample.merits) + offset)
    slopes = SimpleNamespace(appeal=np.zeros(3))
    assert gradient._move_slopes.py_func(sample, net, slopes) == pytest.approx(0)
    assert (slopes.appeal * np.sign(offset) > 0.01).all()


@pytest.mark.parametrize("spoil", [lambda b: b[:-10], lambda b: b"!" + b[1:], lambda b: b""])
def test_a_damaged_file_is_refused(tmp_path, spoil):
    trained_data.write(file := tmp_path / "network.bin", bytes(range(100)))
    assert bytes(trained_data.read(file)) == bytes(range(100))
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(trained_data.DamagedError, match=r"network\.bin is damaged"):
        trained_data.read(file)
