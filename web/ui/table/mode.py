"""A mode is a value that the table is given. It says all that sets a puzzle, a daily climb or the expedition apart."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, cast

from game.rules.moves import Seat
from game.session.modes.counting import note_progress
from game.session.table.draft import Cue
from game.session.table.seats import PlayedBy
from game.session.table.session import Session
from game.session.table.sources import Script
from game.session.table.suggestion import Suggestion, Written
from ui.core.buttons import Button
from ui.core.commands import Command
from ui.core.context import Context
from ui.core.effects import AskWorker, Effect, Effects
from ui.core.html import NOTHING, Html
from ui.table.commands import NoHint, PlanCame, Rematch


class Captions(NamedTuple):
    """What a mode adds to the table as the game stands."""

    title: str = ""  # above the cliff, with the goal
    goal: str = ""
    speaker: Html = NOTHING  # whoever says the goal's words
    aims: Html = NOTHING  # below the goal, in small letters
    briefing: Html = NOTHING  # It lies over the cliff like a large card.
    look: str = ""  # the cliff's colours
    welcome: str = ""  # said in place of the question about where to start
    pointed: str = ""  # the move that a hand points to
    side_buttons: Html = NOTHING  # beside the cliff, after the piles


class Outcome(NamedTuple):
    """What the ending says and offers."""

    words: str
    buttons: tuple[Button, ...]
    links: tuple[Button, ...] = ()  # quieter buttons, beside Look back
    badge: Html = NOTHING  # shown before the words, as stars are
    stars: tuple[bool, ...] = ()  # for each that could be won, whether it was
    shared: str = ""  # the text that `ShareResult` passes on
    title: str = ""  # in place of the game's result
    falls_short: bool = False  # The game was won, but the mode's own goal was missed.
    details: Html = NOTHING  # in place of each player's award


def plan_came(answer: object) -> PlanCame:
    return PlanCame(Suggestion.read(cast(Written, answer)))


def plan_or_none(answer: object) -> Command:
    """The command for the answer of a search, which may have found that there is no plan, or found none."""
    if isinstance(answer, str):
        return NoHint(Cue.NO_WAY if answer == "no_way" else Cue.NOT_FOUND)
    return plan_came(answer)


def expert_hint(session: Session) -> Effect:
    return AskWorker("suggest", (session.record.to_json(), "expert"), plan_came)


def hint_from_line(session: Session, line: list[str]) -> Effect:
    """The hint for a position from which the best moves are known."""
    return AskWorker("explain", (session.record.to_json(), line), plan_came)


def keep_what_counts(session: Session, context: Context) -> None:
    note_progress(context.store, session, context.device.today(), context.device.now())


class HintCost(NamedTuple):
    warning: Callable[[Session, Context], str]  # It is empty if this hint is free.
    pay: Callable[[Session, Context], None]


class PlayMode(NamedTuple):
    outcome: Callable[[Session, Context], Outcome]
    is_over: Callable[[Session], bool] = lambda session: session.result is not None
    captions: Callable[[Session, Context], Captions] = lambda session, context: Captions()
    # A game ends with a celebration and a review; an exercise or a puzzle ends with a line of words.
    layout: Literal["game", "exercise", "puzzle"] = "game"
    scripts: Mapping[Seat, Script] = {}  # for the seats that are played by neither a person nor a bot
    hint: Callable[[Session], Effect] | None = expert_hint  # The effect ends in `PlanCame` or `NoHint`.
    hint_cost: HintCost | None = None
    has_undo: bool = True
    seat_choices: Callable[[Session, Seat], list[PlayedBy]] = lambda session, seat: []  # who may take a seat over
    keep_progress: Callable[[Session, Context], None] | None = None  # It is called after every move.
    rematch: Callable[[Session, Rematch], Session] | None = None  # the game that the command begins
    judge: Callable[[Session], Effect] | None = None  # It is asked at the end, and its effect ends in `Judged`.
    judged: Callable[[object], Outcome] | None = None  # what then takes the place of `outcome`
    commands: Mapping[type[Command], Callable[[], Effects]] = {}  # those that the mode itself answers
