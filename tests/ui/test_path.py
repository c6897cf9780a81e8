"""The path's matches and ranks, the characters, and Uncle's story, through the window."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from dotsboxes import i18n
from dotsboxes.model.navigation import Page
from dotsboxes.model.screens.card import Face
from dotsboxes.model.screens.marks import Sign
from dotsboxes.players.levels import Rung
from dotsboxes.players.occupant import Occupant
from dotsboxes.players.profile import Profile
from dotsboxes.players.progress import Bookmark, Kind
from dotsboxes.records.record import Colour
from dotsboxes.rules import Grid, Player
from dotsboxes.teaching.course.path import chapters
from dotsboxes.teaching.judging.analysis import plain_best
from dotsboxes.teaching.sayings import Mood
from dotsboxes.ui.board import celebration
from dotsboxes.ui.style import faces
from dotsboxes.ui.widgets.wrapping import JOINER, well_wrapped
from tests.games import GREEDY
from tests.ui.driver import wait_until
from tests.ui.learner import do_step

pytestmark = pytest.mark.usefixtures("hurried")


@pytest.fixture
def app(start):
    app = start(first_time=True)
    app.model.preferences.change(pace="instant", coach="off")
    return app


def win(app, analyse):
    board = app.board
    while not board.game.is_over:
        wait_until(lambda: board.is_open or board.game.is_over)
        if board.is_open:
            app.click(plain_best(board.game.position, analyse, 0))


def test_a_match_seats_the_child_on_the_winning_side_and_earns_a_star(app, analyse):
    app.keys("Ctrl+2")
    app.press("Beat Fox")
    record = app.board.record
    assert record.game.grid == Grid(4, 4) and record.seats[0].rung.level == 3
    assert not app.buttons("1 Rock")
    wait_until(lambda: app.board.shown == 1)
    begun = app.moves
    app.keys("Ctrl+2", "Return")
    assert app.moves == begun
    win(app, analyse)
    app.wait_for("First win against Fox!")
    assert app.page.celebration.texts == ["You win!"]
    wait_until(lambda: app.buttons("Continue"))
    app.press(f"Next star: {Rung.at_step(3, 3).label} on 6×6")
    assert app.board.game.grid == Grid(6, 6) and app.board.record.seats[1].is_computer


def test_the_map_shows_at_a_chapters_end_and_scrolls_to_whoever_is_playing(app, analyse):
    app.keys("Ctrl+2")
    app.press("Beat Chick")
    win(app, analyse)
    wait_until(lambda: app.buttons("Continue"))
    app.model.activities.path.go_on()
    assert app.model.navigation.page is Page.PATH
    app.model.progress.keep_bookmark(Bookmark("match-6"))
    app.keys("Ctrl+1", "Ctrl+2")
    first = app.page.trail.buttons[0]
    wait_until(lambda: first.visibleRegion().isEmpty())
    ben = app.model.players.put(Profile("Ben", "moon"))
    app.model.current_game.change_learner(Occupant(profile_id=ben.id))
    wait_until(lambda: not first.visibleRegion().isEmpty())


def test_a_finished_chapter_is_cheered_once_and_is_whole_on_the_map(app, analyse):
    *lessons, practice, match = chapters()[0].stops
    for lesson in lessons:
        app.model.progress.tick(Kind.LESSON, lesson.id)
    for puzzle in practice.puzzles[:3]:
        app.model.progress.tick(Kind.PUZZLE, puzzle.id)
    app.model.activities.path.open(match)
    win(app, analyse)
    wait_until(lambda: app.buttons("Continue"))
    app.press("Continue")
    wait_until(lambda: app.page.celebration.texts == ["Chapter 1 done!"])
    first = app.page.trail.buttons[0]
    assert first.visibleRegion().boundingRect() == first.rect() and "Chapter 1 done!" in app.text
    app.keys("Ctrl+1", "Ctrl+2")
    QApplication.processEvents()
    assert not app.page.celebration.texts


def test_a_banner_keeps_its_last_word_however_long_the_name(qapp):
    assert celebration.fitted("Benjamin Alexander Wang " * 2 + "wins!", 464)[0].endswith(" wins!")


def test_what_is_for_adults_shows_only_while_the_door_is_open(app):
    pages = {"Ctrl+N": "15 min", "Ctrl+2": "Start afresh", "Ctrl+3": "From a teacher"}
    for is_open in (False, True):
        app.model.preferences.change(door_open=is_open)
        for keys, button in pages.items():
            app.keys(keys)
            assert bool(app.buttons(button)) == is_open


def test_a_theme_opens_its_puzzles_and_none_gives_its_answer_to_the_puzzle_maker(app):
    app.keys("Ctrl+3")
    assert not app.buttons("Sacrifice")
    app.press("Avoid the third side")
    assert app.model.activities.puzzle.puzzle.theme == "safe"
    app.contents.commands.make_puzzle()
    assert "Solve it first" in app.text and not QApplication.activeModalWidget()


def test_a_lost_match_is_played_again_on_the_same_side(app):
    app.keys("Ctrl+2")
    app.press("Beat Rabbit")
    wait_until(lambda: app.buttons("Give up") or app.board.is_open)
    app.click(app.board.game.position.open_lines[0])
    app.keys("Ctrl+2")
    app.press("Lines and boxes")
    app.keys("Ctrl+1")
    app.press("Give up")
    app.press("Give up", -1)
    assert "a new chance" in app.text and not app.page.celebration.isVisible()
    assert app.buttons("First learn more: Lines and boxes")
    app.press("Play again")
    assert app.board.record.player(Colour.ORANGE) is Player.SECOND and not app.buttons("1 Rock")


def test_a_new_rank_is_celebrated_once_and_not_for_a_change_of_player(app, analyse):
    progress = app.model.progress
    for lesson in ("lines-and-boxes", "third-side", "safe-lines", "give-least"):
        progress.tick(Kind.LESSON, lesson)
    app.keys("Ctrl+2")
    app.press("Beat Chick")
    win(app, analyse)
    wait_until(lambda: "New rank: Young ranger!" in app.page.celebration.texts)
    app.page.celebration.stop()
    app.add_player("Ben", Colour.ORANGE)
    cheers = []
    app.model.notices.cheered.connect(cheers.append)
    app.click_card(Colour.ORANGE)
    app.press("Player 1")
    assert not cheers


@pytest.mark.parametrize("is_on", [True, False])
def test_a_celebration_obeys_the_settings_and_ends_by_itself(start, sounds, monkeypatch, is_on):
    monkeypatch.setattr(celebration, "MILLISECONDS", 1000)
    app = start()
    app.model.preferences.change(sound=is_on, animation=is_on)
    app.model.current_game.plain_game(Grid(4, 4))
    app.click(*GREEDY)
    party = app.page.celebration
    assert party.texts == ["Green wins!"] and ("cheer" in sounds) == is_on
    assert app.window.childAt(party.mapTo(app.window, party.rect().center())) is app.view.viewport()
    first = party.grab().toImage()
    wait_until(lambda: party.isHidden() or party.grab().toImage() != first)
    assert party.isVisible() == is_on
    wait_until(party.isHidden)


def test_uncle_tells_why_and_the_mistake_comes_back(start, analyse):
    app = start()
    app.model.preferences.change(pace="instant")
    app.model.progress.tick(Kind.LESSON, "the-trick")
    app.model.current_game.plain_game(Grid(4, 4))
    app.click(*GREEDY)
    assert "So close!" in app.text
    app.press("Review")
    app.wait_for("1/3")
    app.press("Next")
    marks = app.page.overlay.marks
    assert "Too many taken" in app.text and not marks.values and not marks.dashed
    assert marks.signs == {"c1-c2": Sign.WRONG}
    app.press("Try it again")
    do_step(app, analyse)
    app.press("Next")
    assert "The great trick" in app.text and app.board.game.score == (4, 5)
    app.press("Every move")
    assert app.buttons("Play from here")
    app.keys("Ctrl+2")
    app.press("Try it again")
    assert "From your own game" in app.text


def test_paws_are_chosen_beside_the_faces_and_kept(start):
    app = start(first_time=True)
    app.press("Fox")
    assert app.board.record.seat(Colour.GREEN).rung == Rung.at_step(3, 1)
    app.press("Easier")
    rung = app.board.record.seat(Colour.GREEN).rung
    app.click("a1-b1")
    app = start(after=app)
    assert app.board.record.seat(Colour.GREEN).rung == rung == Rung(2)
    app.keys("Ctrl+N")
    app.press("Harder")
    app.press("Start")
    assert app.board.record.seat(Colour.GREEN).rung.number == rung.number + 1


def test_every_face_looks_different_in_every_mood(qapp):
    calm = [Face.of_uncle(), *map(Face.of_level, range(1, 7))]
    pictures = [
        faces.face_pixmap(each._replace(mood=m), 64).toImage() for each in calm for m in Mood
    ]
    assert len({bytes(picture.constBits()) for picture in pictures}) == len(pictures) == 42


def test_chinese_children_chant_the_hands_in_their_own_order(app):
    app.model.preferences.apply(replace(app.model.preferences.settings, language="zh_TW"))
    app.model.current_game.plain_game(Grid(5, 5))
    app.new_game()
    assert all(map(app.buttons, ("1 石頭", "2 剪刀", "3 布")))
    app.keys("2")
    assert "橙方: 剪刀" in app.text


@pytest.mark.parametrize(
    ("wish", "language"),
    [("zh_TW.UTF-8", "zh_TW"), ("zh-HK", "zh_TW"), ("zh-Hant-CN", "zh_TW"), ("zh-Hans-HK", "zh")],
)
def test_traditional_characters_go_to_those_who_read_them(wish, language):
    assert i18n.best_language([wish]) == language


def test_all_of_the_traditional_catalogue_can_be_printed_in_code_page_950():
    texts = "".join(i18n._catalog("zh_TW")._catalog.values())
    chinese = {letter for letter in texts if "\u4e00" <= letter <= "\u9fff"}
    assert len(chinese) > 500 and not [
        each for each in chinese if not each.encode("cp950", "ignore")
    ]


def test_no_character_is_stranded_and_no_score_is_split():
    assert well_wrapped("你7比2赢了一局！").replace(JOINER, "+") == "你7+比+2赢了+一+局！"
