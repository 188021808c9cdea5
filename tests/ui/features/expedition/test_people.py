"""Each person's own stars, hats, streak and puzzles."""

from game.session.modes import daily
from game.session.modes.journey import Journey
from game.session.modes.puzzles import puzzles
from game.session.storage.people import people
from game.session.storage.progress import solved_puzzles
from tests.ui.features.expedition.test_expedition import FIRST, SLOW_WIN, follow, stars
from tests.ui.stage import plain
from ui.core.routes import ToMap, ToStart
from ui.features.daily.commands import PlayDaily
from ui.features.expedition.commands import AddPerson, AskForFace, ChoosePerson, PlayClimb, ShowClimb
from ui.features.history.commands import BackUp
from ui.features.puzzles.commands import PlayPuzzle
from ui.table.commands import AskHint, GiveUp, TypeMove


def add(stage, name, climber="frog"):
    return stage.do(ToMap(), AddPerson(climber, name))


def be(stage, name):
    return stage.do(ToMap(), ChoosePerson(next(it.id for it in people(stage.store) if it.name == name)))


def stars_by_name(stage):
    return {it.name: len(Journey(stage.store, it.id).stars(FIRST)) for it in people(stage.store)}


def named(stage, name):
    stage.page.fields["name-1"] = name
    return stage


def test_one_person_alone_is_never_asked(stage):
    assert "choose-person" not in follow(stage, FIRST, SLOW_WIN).do(ToMap()).scene.head
    assert people(stage.store) == []


def test_all_that_was_won_goes_to_the_first_and_the_second_begins_afresh(stage):
    puzzle = next(iter(puzzles().values()))
    follow(named(stage, "Ben"), FIRST, SLOW_WIN)
    named(stage, "Ann").do(PlayPuzzle(puzzle.id), *map(TypeMove, puzzle.solution)).wait()
    stage.do(PlayDaily(), TypeMove("start c1"), GiveUp(0)).wait()
    add(stage, "Ben")
    assert (stars(stage, FIRST), solved_puzzles(stage.store), daily.attempts(stage.store)) == ([], set(), {})
    assert not stage.do(PlayDaily()).session.record.practice
    assert stage.model.wording.names == ["Ben"]
    be(stage, "Ann")
    assert (stars(stage, FIRST), solved_puzzles(stage.store)) == (["top", "feat"], {puzzle.id})
    assert "1 day in a row" in plain(stage.do(ToStart()).scene.daily)


def test_an_unfinished_climb_is_its_own_players(stage):
    add(named(stage, "Ann"), "Ben").do(PlayClimb(FIRST.id), TypeMove("play ladder c2"))
    assert be(stage, "Ann").do(PlayClimb(FIRST.id)).moves == ()
    assert be(stage, "Ben").do(PlayClimb(FIRST.id)).moves == ("play ladder c2",)


def test_two_people_who_climb_together_both_win_the_stars(stage):
    add(named(stage, "Ann"), "Ben").do(ShowClimb(FIRST.id)).press("Climb with Ann")
    while not stage.wait().model.is_over:
        stage.make(stage.do(AskHint()).wait().model.draft.hinted)
    won = stars_by_name(stage)
    assert won["Ann"] == won["Ben"] > 0


def test_backups_merge_person_by_person_whoever_was_first(device):
    tablet, phone = named(device(), "Ann"), named(device(), "Ben")
    add(follow(tablet, FIRST, FIRST.wins[0]), "Ben")
    add(follow(phone, FIRST, SLOW_WIN), "Ann ", "goat")
    backups = tablet.downloaded(BackUp()), phone.downloaded(BackUp())
    assert stars_by_name(tablet.bring(backups[1])) == {"Ann": 3, "Ben": 2}
    assert sorted(stars_by_name(phone.bring(backups[0])).values()) == [2, 3]
    assert "here already" in tablet.bring(backups[1]).sheet


def test_the_backup_of_one_person_alone_goes_to_whom_it_names_or_else_to_the_first(device):
    tablet = add(named(device(), "Ann"), "Ben")
    tablet.bring(follow(named(device(), "Ben"), FIRST, SLOW_WIN).downloaded(BackUp()))
    assert stars_by_name(tablet) == {"Ann": 0, "Ben": 2}
    tablet.bring(follow(device(), FIRST, FIRST.wins[0]).downloaded(BackUp()))
    assert stars_by_name(tablet) == {"Ann": 3, "Ben": 2}


def test_only_somebody_who_has_won_nothing_can_be_removed(stage):
    follow(add(named(stage, "Ann"), "Ben"), FIRST, SLOW_WIN)
    add(stage, "Typo", "goat").do(AskForFace())
    assert ("Remove Ann" in stage.sheet, "Remove Ben" in stage.sheet) == (False, False)
    assert list(stars_by_name(stage.press("Remove Typo"))) == ["Ann", "Ben"]
