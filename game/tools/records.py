"""What the commands that take `[--json] [--deck DECK] RECORD...` share."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path

from game import GameError, load_deck
from game.decks import FIRST_DECK, NAMED_DECKS
from game.errors import naming
from game.formats import link
from game.formats.files import file_content
from game.formats.record import Record
from game.rules.deck import Deck
from game.rules.flaws import flaws
from game.rules.state import State

DECK_HELP = f"a deck file, or one of: {', '.join(NAMED_DECKS)}"


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")
    parser.add_argument("--deck", help=f"for records that carry none: {DECK_HELP}; default: {FIRST_DECK}")
    parser.add_argument("records", nargs="+", metavar="RECORD", help="a record file, or a shared link")


def deck_named(name: str) -> Deck:
    deck = load_deck(name)
    for flaw in flaws(deck):
        print(f"jungle-ascent: warning: {flaw}", file=sys.stderr)
    return deck


def answer_each(args: argparse.Namespace, answer: Callable[[Record, State], str]) -> int:
    """Print `answer` for each record's last state, or its error. One bad record does not stop the others."""
    from game.formats.reading import read_record  # pydantic is slow to import, and `--help` needs none.

    try:
        deck = deck_named(args.deck) if args.deck else None
    except GameError as error:
        complaints = len(args.records) if args.json else 1  # JSON has a line for each record.
        for _ in range(complaints):
            _complain(error, args.json)
        return 1
    status = 0
    for source in args.records:
        is_link = link.is_link(source) and not os.path.exists(source)  # noqa: PTH110 (`Path` raises on a long name)
        try:
            # The name without the folder, so that the line is the same wherever the file lies.
            with naming("link" if is_link else Path(source).name or source):
                record = read_record(source if is_link else file_content(source), deck)
                print(answer(record, record.last_state()))
        except GameError as error:
            _complain(error, args.json)
            status = 1
    return status


def _complain(error: GameError, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"error": str(error)}))
    else:
        print(f"jungle-ascent: {error}", file=sys.stderr)
