"""The form and the figures of the try-out, in which bots play the deck."""

from game.rules.cards import Mode
from game.rules.deck import PLAYER_COUNTS
from game.session.jobs.tryouts import GAMES, Tryout, interval
from ui.core.buttons import Button
from ui.core.html import NOTHING, Html, joined, progress_bar, tag
from ui.core.language import Language
from ui.features.editor.commands import LeavePage, StartTryout, StopTryout
from ui.features.editor.fields import Fields
from ui.words.cards import card_name

SELDOM = 1 / 3  # of the games in which a card is held


def tryout_form(say: Language, mode: Mode, players: int) -> Fields:
    form = Fields(say)
    form.choice("mode", ((it, say(f"page.{it}"), NOTHING) for it in PLAYER_COUNTS), mode)
    form.choice("players", ((str(it), str(it), NOTHING) for it in PLAYER_COUNTS[mode]), str(players))
    return form


def tryout_foot(say: Language, is_running: bool, can_start: bool) -> Html:
    buttons = [Button(LeavePage(), say("editor.done"))]
    if is_running:
        buttons.append(Button(StopTryout(), say("editor.stop")))
    elif can_start:
        buttons.append(Button(StartTryout(), say("editor.start"), "main"))
    return joined(*buttons)


def tryout_results(say: Language, tryout: Tryout | None) -> Html:
    if not tryout:
        return tag("p", say("editor.try_note", games=GAMES))
    games = len(tryout.outcomes)
    html = progress_bar(say("editor.played", played=games, games=GAMES), games, GAMES)
    if not games:
        return html
    least, median, most = tryout.rounds()
    rows = [(say("editor.length"), str(median), f"{least}–{most}")]
    for seat, wins in enumerate(tryout.wins(), 1):
        winner = say("editor.team_wins") if tryout.mode == "coop" else say("editor.seat_wins", seat=seat)
        rows.append((winner, *_share(wins, games)))
    if tryout.mode == "race":
        rows.append((say("editor.nightfalls"), *_share(sum(not it.is_by_summit for it in tryout.outcomes), games)))
    html += _table(say, say("editor.games"), rows)
    if tryout.mode == "race":
        html += tag("p", say(f"editor.{_fairness(tryout)}"))
    seldom = [
        (str(card_name(say, tryout.deck.cards[card])), *_share(played, held))
        for card, (played, held) in tryout.uses().items()
        if played < SELDOM * held
    ]
    html += _table(say, say("editor.seldom"), seldom) if seldom else tag("p", say("editor.all_played"))
    return html + tag("small", say("editor.uncertainty"))


def _fairness(tryout: Tryout) -> str:
    ranges = (interval(wins, len(tryout.outcomes)) for wins in tryout.wins())
    return "no_sign_of_bias" if all(low <= 1 / tryout.players <= high for low, high in ranges) else "biased"


def _share(hits: int, tries: int) -> tuple[str, str]:
    low, high = interval(hits, tries)
    return f"{hits / tries:.0%}", f"{low * 100:.0f}–{high:.0%}"


def _table(say: Language, title: str, rows: list[tuple[str, str, str]]) -> Html:
    titles = tag("tr", *[tag("th", words) for words in (title, say("editor.found"), say("editor.likely"))])
    return tag("table", titles, *[tag("tr", *[tag("td", words) for words in row]) for row in rows], class_="tallies")
