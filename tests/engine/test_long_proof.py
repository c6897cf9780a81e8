"""A proof that is stopped and taken up again."""

import contextlib
import itertools
import json
import threading
import zipfile
from pathlib import Path

import pytest

from dotsboxes.engine import proof_file
from dotsboxes.engine.long_proof import LongProof
from dotsboxes.engine.player import Options
from dotsboxes.rules import Game
from dotsboxes.teaching.judging.analysis import FOR_EVER
from tests.games import with_safe_lines
from tests.oracle import late_game, margins
from tests.waiting import wait_until

SAMPLE = Path(__file__).parents[1] / "samples" / "proof-1.dabproof"
SAMPLE_GAME = Game.new("6x6").play(
    *["c5-d5", "a1-b1", "f2-f3", "c3-c4", "e3-f3", "b4-b5", "e1-e2", "b4-c4", "e3-e4"],
    *["d4-d5", "b1-b2", "d3-e3", "c1-c2", "d5-d6", "e5-e6", "a5-b5", "e4-e5", "c2-c3"],
)


def long_proof(megabytes):
    return LongProof(Options(threads=1, hash=megabytes, has_book=False), lambda: None)


@pytest.mark.parametrize(("before", "after"), [(4, 4), (1, 16)])
def test_saved_work_is_not_done_again_whatever_the_memory(tmp_path, before, after):
    position, first = with_safe_lines("6x6", 21, 1).position, long_proof(before)
    margin = first.analyse(position, "one", FOR_EVER).margin
    proof_file.write(tmp_path / "proof", first.saved())
    second = long_proof(after)
    second.take_up(proof_file.read(tmp_path / "proof"))
    assert second.nodes == first.nodes
    assert second.analyse(position, "one", FOR_EVER).margin == margin
    assert second.nodes - first.nodes < first.nodes / 20


def test_a_smaller_table_takes_up_work_that_it_has_room_for():
    position, first, second = with_safe_lines("6x6", 18, 1).position, long_proof(16), long_proof(8)
    margin = first.analyse(position, "one", FOR_EVER).margin
    second.take_up(first.saved())
    assert second.progress(position).low == margin


def test_work_that_less_memory_would_lose_is_refused_with_the_least_that_would_do():
    first = long_proof(16)
    first.analyse(with_safe_lines("6x6", 21, 1).position, "one", FOR_EVER)
    saved = first.saved()
    saved = saved._replace(entries=saved.entries._replace(table_size=2**30))
    with pytest.raises(proof_file.ProofFileError, match="--hash") as refusal:
        long_proof(1).take_up(saved)
    advice = int(str(refusal.value).split()[-1].rstrip("."))
    long_proof(advice).take_up(saved)
    with pytest.raises(proof_file.ProofFileError):
        long_proof(advice // 2).take_up(saved)


def test_saving_takes_a_small_share_of_the_memory():
    proof = long_proof(1)
    proof.analyse(with_safe_lines("6x6", 22, 1).position, "one", FOR_EVER)
    assert 0 < len(proof.saved().entries.words) * 8 <= 2**20 / 64


def test_one_question_has_the_answer_of_brute_force():
    proof = long_proof(1)
    for position in (late_game(seed, 12).position for seed in range(20)):
        margin = max(margins(position).values())
        assert proof.reaches(position, margin) and not proof.reaches(position, margin + 1)


def test_progress_closes_in_on_the_margin():
    position, proof = with_safe_lines("6x6", 18, 1).position, long_proof(4)
    start = proof.progress(position)
    margin = proof.analyse(position, "one", FOR_EVER).margin
    end = proof.progress(position)
    assert start.low < margin == end.low <= end.high < start.high
    assert start.lines_known == 0 < end.lines_known and 0 < end.replies_refuted <= end.replies


def test_progress_shows_before_any_line_is_proven():
    position, proof = Game.new("6x4").position, long_proof(16)
    threading.Thread(target=proof.analyse, args=(position, "one", FOR_EVER), daemon=True).start()
    try:
        wait_until(lambda: proof.progress(position).replies_refuted)
        assert proof.progress(position).lines_known == 0
    finally:
        proof.stop.set()


def test_the_first_version_of_the_file_still_holds_its_proof():
    proof = long_proof(1)
    proof.take_up(proof_file.read(SAMPLE))
    assert proof.progress(SAMPLE_GAME.position).low == 1


def test_graphs_still_have_the_keys_of_the_first_version():
    """If this fails, old files are of no use or even false: refuse them, under a new version."""

    def checks(saved):
        return {word >> 22 for word in saved.entries.words[1::2]}

    proof, old = long_proof(128), checks(proof_file.read(SAMPLE))
    proof.analyse(SAMPLE_GAME.position, "one", FOR_EVER)
    assert len(old & checks(proof.saved())) > len(old) / 4


def rewritten(**changes):
    def spoil(file):
        with zipfile.ZipFile(SAMPLE) as old, zipfile.ZipFile(file, "w") as new:
            new.writestr("proof.json", json.dumps(json.loads(old.read("proof.json")) | changes))
            new.writestr("entries.bin", old.read("entries.bin"))

    return spoil


def with_one_wrong_bit(file):
    content = bytearray(SAMPLE.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (with_one_wrong_bit, "damaged"),
        (lambda file: file.write_bytes(SAMPLE.read_bytes()[:-40]), "damaged"),
        (lambda file: file.write_text("4x4 a1-b1"), "not a saved proof"),
        (rewritten(table_size=0), "damaged"),
        (rewritten(**{"dotsboxes proof": 2}), "newer"),
    ],
)
def test_a_file_that_could_give_a_false_proof_is_refused(tmp_path, spoil, cause):
    spoil(tmp_path / "proof")
    with pytest.raises(proof_file.ProofFileError, match=cause):
        proof_file.read(tmp_path / "proof")


def test_no_wrong_bit_in_the_zips_own_words_ends_in_another_error_or_other_work(tmp_path):
    whole, proof = SAMPLE.read_bytes(), proof_file.read(SAMPLE)
    for place, bit in itertools.product([*range(60), *range(-140, 0)], (1, 32, 128)):
        content = bytearray(whole)
        content[place] ^= bit
        (tmp_path / "proof").write_bytes(content)
        with contextlib.suppress(proof_file.ProofFileError):
            assert proof_file.read(tmp_path / "proof") == proof
