"""Running a job by its name. A job's question and its answer are JSON, so that they can pass to the worker and back."""

import json
import pkgutil

# Each is imported when it is first asked for, as the page itself seldom needs the bots.
JOBS = {
    "suggest": "game.session.jobs.suggesting:suggest",
    "explain": "game.session.jobs.suggesting:explain",
    "guide": "game.session.jobs.guiding:guide",
    "second_try": "game.session.jobs.reviewing:points_lost_since",
    "review": "game.session.jobs.reviewing:review",
    "solve": "game.session.jobs.solving:solve",
    "try_out": "game.session.jobs.tryouts:play_on",
}


def work(job: str, question: str) -> str:
    return json.dumps(pkgutil.resolve_name(JOBS[job])(*json.loads(question)))
