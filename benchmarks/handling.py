"""How much a family must do to the device, in whole races of three by touch."""

from collections import Counter

from benchmarks.playing import USUAL
from benchmarks.rig import at_start_screen, row
from game.bots.levels import choose
from game.rules.view import view_of
from game.session.table.session import Session
from tests.games import record_of

GAMES = 5


def measure(playwright, site):
    counts = Counter()
    with at_start_screen(playwright, site, reduced_motion="reduce") as (player, _):
        player.without_resting()
        player.page.evaluate("() => { window.touches = 0; addEventListener('pointerup', () => touches++, true) }")
        reveal = player.reveal
        player.reveal = lambda: (counts.update(["lifts"]), reveal())
        for seed in range(GAMES):
            record = record_of({"mode": "race", "players": 3}, seed=seed, deck=USUAL, table={"auto_end": True})
            player.open(record.to_data() | {"cliff": USUAL.cliff.name}, reveal=False)
            _play(player, Session(record._replace(deck=USUAL)), counts)
        taps = player.page.evaluate("() => touches") - counts["lifts"]
    yield row(f"Lifts of the curtain in {GAMES} races, against turns", counts["lifts"], counts["turns"], digits=0)
    yield row("Taps, against moves", taps, counts["moves"], digits=0)


def _play(player, session, counts):
    """An expert chooses each move. A session beside the page's own tells what is asked."""
    turns = set()
    while session.result is None:
        state = session._history.state
        if session.turn_is_spent:
            player.page.wait_for_selector("html:not([data-screen=table])")
            session.end_spent_turn()
            continue
        move = next(iter(session.standing_answers), None) or choose(view_of(state, state.to_act), "expert", 0)
        player.make(move, state)
        session.play(move)
        counts["moves"] += 1
        if state.question == "action":
            turns.add((state.round, state.turn))
    player.wait_for("over")
    counts["turns"] += len(turns)
