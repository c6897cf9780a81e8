from dotsboxes.club.task_results import result
from dotsboxes.players.tries import Try, TryEnding


def right(item, time):
    return Try(f"t{time}", time, item, TryEnding.RIGHT)


def test_a_lesson_goes_on_from_earlier_steps_unless_it_is_a_repeat():
    steps = ["a", "b"]
    assert result(steps, [right("a", 1)], 1, {"a"}).solved == {"a"}
    assert result(steps, [right("a", 1), right("b", 2)], 1, {"a", "b"}).is_done
    before = [right("a", 1), right("b", 2)]
    assert not result(steps, before, 2, {"a", "b"}).solved
    assert result(steps, [*before, right("a", 3)], 2, {"a", "b"}).solved == {"a"}
