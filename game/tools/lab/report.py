"""The figures as one page of charts, with nothing to fetch."""

from html import escape

from game.tools.lab.figures import Figures, win_rows

STYLE = """
:root { color-scheme: light dark; --bar: #3f8f5f; --mark: #c2571a }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 56rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.2rem 0 .3rem } p { margin: .3rem 0 .8rem }
table { border-collapse: collapse; width: 100% } th { text-align: left; overflow-wrap: anywhere }
td, th { padding: .15rem .5rem } tbody tr:nth-child(odd) { background: #8881 } td { white-space: nowrap }
td:has(svg) { width: 32% } td svg { display: block; width: 100%; height: 1rem }
svg { fill: var(--bar) } svg text { fill: currentColor; font-size: 11px; text-anchor: middle }
.interval { stroke: currentColor; stroke-width: 2 } .mark { stroke: var(--mark); stroke-width: 2 }
"""


def report(figures: Figures) -> str:
    played_with = f"{figures['deck'] or 'Deck'}, {figures['cliff'] or 'its own cliff'}"
    title = f"{played_with}: {figures['mode']}, {', '.join(figures['bots'])}"
    games = figures["games"]
    sections = [
        f"<h1>{escape(title)}</h1><p>{games} games between bots, from seed {figures['seed']}.</p>",
        _wins(figures),
        "<h2>Game length</h2>",
        f"<p>The median is {figures['median_rounds']:g} rounds. Night fell on {figures['nightfalls']} games.</p>",
        _histogram(figures["games_by_rounds"], "rounds"),
    ]
    if figures["mode"] == "race":
        sections += [
            f"<h2>Lead changes</h2><p>{figures['mean_lead_changes']} a game, counted at the end of each round. ",
            f"The leader at half-time lost {figures['half_time_leader_lost'] / games:.0%} of the games.</p>",
            _histogram(figures["games_by_lead_changes"], "lead changes"),
        ]
    sections += [
        "<h2>Falls</h2>",
        f"<p>{figures['mean_falls']} a game, {figures['share_of_falls_by_hazards']:.0%} of them by hazards. ",
        f"Climbers shared a cell after {figures['share_of_turns_on_one_cell']:.0%} of turns.</p>",
        _histogram(figures["games_by_falls"], "falls"),
        _cards(figures),
    ]
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width, initial-scale=1"><title>{escape(title)}</title>'
        f"<style>{STYLE}</style><main>{''.join(sections)}</main></html>\n"
    )


def _wins(figures: Figures) -> str:
    is_race = figures["mode"] == "race"
    fair = 1 / len(figures["wins"]) if is_race else None
    body = "".join(
        f"<tr><th>{escape(name)}<td>{won:.1%}<td>{low:.1%} to {high:.1%}<td>{_bar(won, fair, (low, high))}"
        for name, won, low, high in win_rows(figures, "The team")
    )
    note = "Whiskers are 95% intervals."
    if is_race:
        note += " The orange line is a fair share."
    return f"<h2>Wins by seat</h2><p>{note}</p><table>{body}</table>"


def _cards(figures: Figures) -> str:
    average = sum(figures["wins"]) / figures["games"] / len(figures["wins"])
    body = ""
    for id, card in sorted(figures["cards"].items(), key=lambda entry: -entry[1]["play_rate"]):
        players_won = "–" if card["players_win_rate"] is None else f"{card['players_win_rate']:.0%}"
        body += (
            f"<tr><th>{escape(id)}<td>{card['held']}<td>{card['play_rate']:.0%}<td>{_bar(card['play_rate'], 1 / 3)}"
            f"<td>{players_won}<td>{card['lift'] * 100:+.1f}<td>{_bar(card['holders_win_rate'], average)}"
        )
    return (
        "<h2>Cards</h2><p>Each seat of each game counts once. Lift is the holders' win rate less that of all seats, "
        "in points. The orange lines mark a third, and the win rate of all seats.</p>"
        '<table><thead><tr><th>Card<th>Held<th colspan="2">Played once held<th>Players won<th>Lift<th>Holders won'
        f"</thead><tbody>{body}</table>"
    )


def _bar(share: float, mark: float | None, interval: tuple[float, float] | None = None) -> str:
    shapes = f'<rect y="2" height="12" width="{share:.1%}"/>'
    if mark is not None:
        shapes += f'<line class="mark" x1="{mark:.1%}" x2="{mark:.1%}" y2="16"/>'
    if interval:
        shapes += f'<line class="interval" x1="{interval[0]:.1%}" x2="{interval[1]:.1%}" y1="8" y2="8"/>'
    return f'<svg role="img" aria-label="{share:.0%}">{shapes}</svg>'


def _histogram(games: dict[int, int], unit: str) -> str:
    values = range(min(games), max(games) + 1)
    width, tallest = min(800 / len(values), 80), max(games.values())
    shapes = ""
    for index, value in enumerate(values):
        height, middle = 120 * games.get(value, 0) / tallest, (index + 0.5) * width
        shapes += (
            f'<rect x="{middle - width * 0.45:.1f}" y="{135 - height:.1f}" width="{width * 0.9:.1f}" '
            f'height="{height:.1f}"><title>{value} {unit}: {games.get(value, 0)} games</title></rect>'
        )
        if index % (len(values) // 41 + 1) == 0:
            shapes += f'<text x="{middle:.1f}" y="150">{value}</text>'
            shapes += f'<text x="{middle:.1f}" y="{131 - height:.1f}">{games.get(value, "")}</text>'
    return f'<svg viewBox="0 0 800 155" role="img" aria-label="Games by number of {unit}">{shapes}</svg>'
