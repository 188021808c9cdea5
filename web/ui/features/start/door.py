"""What the front door knows of whoever has come back: their journey, streak and next rival, and a family's tally."""

from game.formats.record import CharacterName
from game.session.modes import daily
from game.session.storage.people import chosen_owner, people
from game.session.storage.progress import finished, hat_worn
from game.session.storage.results import beaten, family_tally
from game.session.table.characters import CHARACTERS, next_rival
from ui.board.climbers import figure
from ui.core.context import Context
from ui.core.html import NOTHING, Html, head, joined, tag
from ui.words.stars import stars_html
from ui.words.wording import player_name

MOST_TALLIED = 4


def journey(context: Context) -> Html:
    say, store = context.say, context.store
    if not (finished(store, "stars") or people(store)):
        return NOTHING
    from game.session.modes.expedition import climbs  # A newcomer need not wait for the climbs to be read.
    from game.session.modes.journey import Journey

    so_far, player = Journey(store), context.solo_table().players[0]
    upcoming, prize = so_far.next_climb(), so_far.next_hat()
    title = say("door.next_climb", title=say(f"climb.{upcoming.id}")) if upcoming else say("page.expedition")
    facts = [player_name(say, player)] if len(people(store)) > 1 else []
    stars = f"★ {so_far.count(climbs().values())}"
    facts.append(f"{say('page.expedition')} {stars}" if upcoming else stars)
    if prize:
        facts.append(say("door.next_hat", hat=say(f"region.{prize[0]}_hat"), count=prize[1]))
    drawn = figure(player.climber, "wave", hat_worn(store, chosen_owner(store)))
    return drawn + tag("span", tag("b", title), " ", tag("small", " · ".join(facts)))


def tally(context: Context) -> Html:
    counted = family_tally(context.store)[:MOST_TALLIED]
    scores = [
        tag("span", head(player.climber), tag("span", player_name(context.say, player), class_="unseen"), f" {wins} ")
        for player, wins in counted
    ]
    return joined(*scores) if len(scores) > 1 else NOTHING


def rival_of(context: Context) -> CharacterName:
    player = context.solo_table().players[0]
    return next_rival(beaten(context.store, player), player.climber)


def rival(context: Context) -> Html:
    name = rival_of(context)
    return head(CHARACTERS[name].climber) + tag("span", context.say("door.race", name=context.say(f"page.{name}")))


def daily_note(context: Context) -> Html:
    say, today, made = context.say, context.device.today(), daily.attempts(context.store)
    streak, _ = daily.streaks(made, today)
    stars = stars_html(say, made[today].stars) if today in made and made[today].is_over else NOTHING
    return joined(stars, " ", tag("small", say("door.streak", count=streak))) if streak else stars
