"""How hard the expedition is, as the bots find it."""

from functools import partial
from statistics import mean

from game.formats.record import Table
from game.rules.shuffle import shuffled
from game.session.modes.expedition import LEARNER, Climb, regions
from game.tools.cores import shared_out
from game.tools.lab.playing import moves_of

LEVELS = ("easy", "normal", "expert")


def difficulty(shuffles: int, jobs: int | None) -> str:
    """A table of how often each bot wins in each region."""
    rows = ["| Region | Climbs | `easy` | `normal` | `expert` |", "|---|---|---|---|---|"]
    for region, listed in regions().items():
        shares = [mean(_share_won(climb, level, shuffles, jobs) for climb in listed) for level in LEVELS]
        rows.append(f"| {region} | {len(listed)} | {' | '.join(f'{share:.0%}' for share in shares)} |")
    return "\n".join(rows)


def is_won(climb: Climb, level: str, seed: int) -> bool:
    """Whether a bot of this level wins the climb, with every gem.

    Bots always play one deal in one way, so the deck and the traps are shuffled for each game.
    """
    record = climb.record(Table.from_data({}, 1))
    state = record.first_state()
    state.deck, rng = shuffled(seed, state.deck)
    state.traps, _ = shuffled(rng, state.traps)
    *_, (_, last) = moves_of(state, tuple([player.bot or level for player in record.table.players]), seed)
    return last.has_won(LEARNER) and last.is_home(LEARNER) and not last.gems_for(LEARNER)


def _share_won(climb: Climb, level: str, shuffles: int, jobs: int | None) -> float:
    return mean(shared_out(partial(is_won, climb, level), range(shuffles if climb.deck else 1), jobs))
