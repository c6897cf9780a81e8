"""What the engine learned beforehand, against what its solver proves."""

from random import Random
from statistics import mean

import pytest

from dotsboxes.engine.native import trained_data
from dotsboxes.rules.chains import safe_lines
from tests.games import with_safe_lines


def test_what_is_learned_is_ten_megabytes_at_most():
    assert (
        0 < sum(file.stat().st_size for file in trained_data.NETWORK_FILE.parent.iterdir()) <= 10**7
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


@pytest.mark.parametrize("spoil", [lambda b: b[:-10], lambda b: b"!" + b[1:], lambda b: b""])
def test_a_damaged_file_is_refused(tmp_path, spoil):
    trained_data.write(file := tmp_path / "network.bin", bytes(range(100)))
    assert bytes(trained_data.read(file)) == bytes(range(100))
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(trained_data.DamagedError, match=r"network\.bin is damaged"):
        trained_data.read(file)
