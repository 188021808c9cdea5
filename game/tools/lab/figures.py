"""Turning the games' outcomes into the figures that `simulate` prints."""

from collections import Counter
from collections.abc import Sequence
from statistics import mean, median
from typing import Any

from game.rules.moves import NOBODY
from game.rules.notation import seat_name
from game.rules.state import is_win_for
from game.session.jobs.tryouts import interval
from game.tools.lab.playing import PlayedGame, Trial
from game.tools.lab.watching import Details

Figures = dict[str, Any]


def figures(trial: Trial, outcomes: Sequence[PlayedGame]) -> Figures:
    ruleset, games = trial.ruleset, len(outcomes)
    results = Counter(outcome.result for outcome in outcomes)
    wins = [results["won"]] if ruleset.mode == "coop" else [results[seat] for seat in range(ruleset.players)]
    summary: Figures = {
        "mode": ruleset.mode,
        "deck": ruleset.deck.name,
        "cliff": ruleset.deck.terrain.name,
        "bots": list(trial.bots),
        "seed": trial.seed,
        "games": games,
        "moves": sum(outcome.moves for outcome in outcomes),
        "wins": wins,
        "win_intervals": [interval(count, games) for count in wins],
        "median_rounds": median(outcome.rounds for outcome in outcomes),
        "games_by_rounds": dict(sorted(Counter(outcome.rounds for outcome in outcomes).items())),
        "nightfalls": sum(outcome.by_nightfall for outcome in outcomes),
    }
    if ruleset.mode == "coop":
        summary["difficulty"] = trial.difficulty
    elif len(set(trial.bots)) > 1:
        winners = Counter(outcome.bots[int(outcome.result)] for outcome in outcomes)
        summary["wins_by_level"] = {
            level: {"wins": winners[level], "interval": interval(winners[level], games)} for level in trial.bots
        }
    if detailed := [(outcome, outcome.details) for outcome in outcomes if outcome.details]:
        summary |= _liveliness(detailed, ruleset.mode == "race") | {"cards": _cards(detailed)}
    return summary


def win_rows(summary: Figures, team: str) -> list[tuple[str, float, float, float]]:
    """For the team or each seat, and then each level: its name, its share of wins, and that share's interval."""
    names = [team] if summary["mode"] == "coop" else list(map(seat_name, range(len(summary["wins"]))))
    rows = list(zip(names, summary["wins"], summary["win_intervals"], strict=True))
    rows += [(level, won["wins"], won["interval"]) for level, won in summary.get("wins_by_level", {}).items()]
    return [(name, wins / summary["games"], low, high) for name, wins, (low, high) in rows]


def _liveliness(games: list[tuple[PlayedGame, Details]], is_race: bool) -> Figures:
    falls = [details.falls for _, details in games]
    summary: Figures = {"mean_falls": round(mean(falls), 2), "games_by_falls": dict(sorted(Counter(falls).items()))}
    turns = sum(details.turns for _, details in games)
    summary["share_of_falls_by_hazards"] = round(sum(it.falls_by_hazards for _, it in games) / max(sum(falls), 1), 4)
    summary["share_of_turns_on_one_cell"] = round(sum(it.turns_sharing for _, it in games) / max(turns, 1), 4)
    summary["share_of_turns_without_gain"] = round(sum(it.turns_without_gain for _, it in games) / max(turns, 1), 4)
    summary["mean_row_at_round_five"] = round(mean(row for _, it in games for row in it.rows_at_round_five), 2)
    unplayable, held = sum(it.first_cards_unplayable for _, it in games), sum(it.first_cards for _, it in games)
    summary["share_of_first_cards_unplayable"] = round(unplayable / max(held, 1), 4)
    begun = max(sum(it.turns_begun for _, it in games), 1)
    summary["share_of_turns_without_card"] = round(sum(it.turns_without_card for _, it in games) / begun, 4)
    summary["share_of_turns_where_thought_pays"] = round(sum(it.turns_where_thought_pays for _, it in games) / begun, 4)
    summary["share_of_games_with_refused_path"] = round(mean(it.has_refused_path for _, it in games), 4)
    if is_race:
        changes = [details.lead_changes for _, details in games]
        upsets = [details for outcome, details in games if details.half_time_leader not in (NOBODY, outcome.result)]
        summary |= {
            "mean_lead_changes": round(mean(changes), 2),
            "games_by_lead_changes": dict(sorted(Counter(changes).items())),
            "half_time_leader_lost": len(upsets),
            "games_with_clear_leader": sum(not details.was_level for _, details in games),
            "clear_leader_lost": sum(not details.was_level for details in upsets),
        }
    return summary


def _cards(games: list[tuple[PlayedGame, Details]]) -> Figures:
    """The figures for each card. Each seat of each game counts once; `lift` is holders' win rate less all seats'."""
    seats = wins = 0
    held, played, held_won, played_won = (Counter[str]() for _ in range(4))
    for outcome, details in games:
        for seat, (holding, playing) in enumerate(zip(details.held, details.played, strict=True)):
            seats += 1
            held.update(holding)
            played.update(playing)
            if is_win_for(seat, outcome.result):
                wins += 1
                held_won.update(holding)
                played_won.update(playing)
    return {
        card: {
            "held": held[card],
            "played": played[card],
            "play_rate": round(played[card] / held[card], 4),
            "holders_win_rate": round(held_won[card] / held[card], 4),
            "players_win_rate": round(played_won[card] / played[card], 4) if played[card] else None,
            "lift": round(held_won[card] / held[card] - wins / seats, 4),
        }
        for card in sorted(held)
    }
