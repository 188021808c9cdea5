"""The round and the piles, beside the board."""

from game.rules.view import View
from ui.drawing.units import picture
from ui.hand import gallery, in_order
from ui.markup import tag
from ui.narrator import Narrator

LOW_DECK = 4


def piles_html(narrator: Narrator, view: View) -> str:
    say, ruleset = narrator.say, view.ruleset
    is_low = ruleset.ends_with_deck and len(view.deck) <= LOW_DECK
    piles = [("deck", "card-back", len(view.deck)), ("discard", "discards", len(view.discard))]
    piles += [("traps", "trap-back", len(view.traps))] * (ruleset.mode == "coop")
    if view.last_turns is None or view.result is not None:
        label, figure = say("table.round"), f"{view.round}<small>/{ruleset.deck.rounds}</small>"
    else:
        label, figure = say("table.turns_left"), str(view.last_turns + 1)
    is_dusk = view.result is None and (view.last_turns is not None or ruleset.deck.rounds - view.round < 3)
    html = (
        f'<div class="pile{" low" * is_dusk}">{picture("nightfall") * is_dusk}<b>{figure}</b>{tag("span", label)}</div>'
    )
    for pile, symbol, count in piles:
        html += (
            f'<button type="button" id="pile-{pile}" class="pile{" low" * (is_low and pile == "deck")}" '
            f'data-action="pile" data-value="{pile}">{picture(symbol)}<b>{count}</b> {tag("span", say(f"pile.{pile}"))}'
            "</button>"
        )
    return html


def pile_sheet(narrator: Narrator, view: View, pile: str) -> str:
    say = narrator.say
    if pile == "discard":
        return gallery(say, in_order(view.discard))
    if pile == "traps":
        return tag("p", say("pile.traps_note", count=len(view.traps))) + gallery(say, in_order(view.trap_discard))
    note = say("pile.deck_ends" if view.ruleset.ends_with_deck else "pile.deck_reshuffles")
    return tag("p", f"{say('table.cards', count=len(view.deck))}. {note}")
