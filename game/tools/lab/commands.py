"""`jungle-ascent simulate`."""

import argparse
import json
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from game.bots.levels import LEVELS
from game.decks import NEW_GAME_DECK, shipped_deck
from game.decks.cliffs import CLIFFS, NEW_GAME_CLIFF, on_cliff, usual_cliff
from game.errors import excerpt
from game.rules.deal import deal
from game.rules.deck import Difficulty
from game.rules.state import Ruleset
from game.tools.errors import ToolError
from game.tools.lab.figures import Figures, figures, win_rows
from game.tools.lab.habits import HABITS
from game.tools.lab.players import NAMES, bot_named
from game.tools.lab.playing import PlayedGame, Trial, play_games
from game.tools.lab.report import report
from game.tools.records import DECK_HELP, deck_named


def add_commands(subparsers: Any) -> None:
    parser = subparsers.add_parser("simulate", help="let bots play many games, and measure the deck")
    add = parser.add_argument
    add("--mode", type=str.lower, choices=("race", "coop"), default="race")
    bots = f"one for each seat: a level ({', '.join(LEVELS)}), a habit ({', '.join(HABITS)}) or your module:function"
    add("--bots", type=_bots, default="normal,normal", help=bots)
    add("--games", type=_positive, default=100, metavar="N")
    add("--deck", help=f"{DECK_HELP}; default: {NEW_GAME_DECK}")
    add("--cliff", type=str.lower, choices=CLIFFS, help=f"default: {NEW_GAME_CLIFF}, or with another deck, its own")
    add("--seed", type=int, default=0, metavar="N")
    add("--difficulty", type=str.lower, choices=get_args(Difficulty), default="rulebook", help="of co-op")
    add("--swap-seats", action="store_true", help="play each deal again with the bots moved round")
    add("--head-start", type=_positive, default=0, metavar="TURNS", help="for the first of the bots")
    add("--jobs", type=_positive, metavar="N", help="processes to use; default: one for each core")
    add("--details", action="store_true", help="also follow cards, falls and the lead; --report does so too")
    add("--json", action="store_true", help="print the figures as JSON")
    add("--report", type=Path, metavar="FILE.html", help="write a page of charts")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    deck = deck_named(args.deck) if args.deck else shipped_deck(NEW_GAME_DECK)
    ruleset = Ruleset(on_cliff(deck, args.cliff or usual_cliff(deck)), args.mode, len(args.bots))
    deal(ruleset, 0)  # What would fail is found before the games are played, not after.
    for name in args.bots:
        bot_named(name)
    if args.report and (args.report.is_dir() or not args.report.parent.is_dir()):
        raise ToolError(f"the report cannot be written to {args.report}: name a file in a folder that exists")
    is_detailed = args.details or bool(args.report)
    trial = Trial(ruleset, args.bots, args.seed, args.difficulty, args.swap_seats, is_detailed, args.head_start)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    summary = figures(trial, list(_with_progress(play_games(trial, args.games, args.jobs or cores), args.games)))
    print(json.dumps(summary) if args.json else _describe(summary))
    if args.report:
        args.report.write_text(report(summary), encoding="utf-8")
    return 0


def _bots(text: str) -> tuple[str, ...]:
    names = tuple(name if ":" in name else name.lower() for name in text.replace(",", " ").split())
    for name in names:
        if ":" not in name and name not in NAMES:
            raise argparse.ArgumentTypeError(
                f'"{excerpt(name)}" is not module:function, nor one of: {", ".join(NAMES)}'
            )
    return names


def _positive(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f'"{excerpt(text)}" is not a whole number above 0')
    return int(text)


def _with_progress(outcomes: Iterator[PlayedGame], games: int) -> Iterator[PlayedGame]:
    pause, end = (0.1, "\r") if sys.stderr.isatty() else (10, "\n")
    shown = time.monotonic()
    for done, outcome in enumerate(outcomes, 1):
        if done == games or time.monotonic() - shown > pause:
            print(f"{done} of {games} games", end="\n" if done == games else end, file=sys.stderr, flush=True)
            shown = time.monotonic()
        yield outcome


def _describe(summary: Figures) -> str:
    games = summary["games"]
    rows = win_rows(summary, "team")
    lines = [f"{games} games, {summary['moves']} moves; median {summary['median_rounds']:g} rounds"]
    width = max(6, *(len(name) for name, *_ in rows))
    lines += [f"{name:<{width}} wins {won:6.1%}  (95%: {low:.1%} to {high:.1%})" for name, won, low, high in rows]
    lines.append(f"nightfall in {summary['nightfalls'] / games:.1%}")
    if "mean_falls" in summary:
        lines.append(f"{summary['mean_falls']:g} falls a game, {summary['share_of_falls_by_hazards']:.1%} by hazards")
        lines.append(f"climbers shared a cell after {summary['share_of_turns_on_one_cell']:.1%} of turns")
        lines.append(f"{summary['share_of_turns_without_gain']:.1%} of turns gained no height")
        lines.append(f"{summary['share_of_turns_without_card']:.1%} of turns played no card")
        lines.append(f"{summary['share_of_turns_where_thought_pays']:.1%} of turns were better than the obvious one")
        lines.append(f"in {summary['share_of_games_with_refused_path']:.1%} of games a path was too long to lay above")
        lines.append(f"the mean row as round 5 began was {summary['mean_row_at_round_five']:g}")
        lines.append(f"{summary['share_of_first_cards_unplayable']:.1%} of cards were unplayable as first turns began")
    if "half_time_leader_lost" in summary:
        lost, led = summary["clear_leader_lost"], summary["games_with_clear_leader"]
        lines.append(f"the half-time leader lost {summary['half_time_leader_lost'] / games:.1%}")
        lines.append(f"one who was clearly ahead then lost {lost} of {led}")
    for id, card in summary.get("cards", {}).items():
        lines.append(f"{id:<16}played {card['play_rate']:4.0%} once held, lift {card['lift'] * 100:+5.1f}")
    return "\n".join(lines)
