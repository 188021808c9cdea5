"""Asking the bots: for their own moves, and for a person's hint."""

import asyncio

from game.bots.reasons import Reason
from game.rules.moves import Move
from game.table.lessons import LessonSitting
from game.table.sitting import Sitting
from ui.language import sentence
from ui.narrator import Narrator
from ui.runtime import Runtime

BOT_PAUSE = 0.65  # seconds before each move, so that people can follow


async def bot_move(sitting: Sitting, runtime: Runtime) -> Move | None:
    """None if a lesson's script has run out."""
    if isinstance(sitting, LessonSitting):
        await asyncio.sleep(BOT_PAUSE)
        return None if sitting.is_finished else sitting.next_move()
    advice, _ = await asyncio.gather(
        runtime.advise(sitting.record.to_json(), str(sitting.pending_bot)), asyncio.sleep(BOT_PAUSE)
    )
    return sitting.read(advice["move"])


async def hint(sitting: Sitting, runtime: Runtime, narrator: Narrator) -> tuple[Move, str]:
    """The expert's move, and a sentence that gives its reason."""
    advice = await runtime.advise(sitting.record.to_json(), "expert")
    move = sitting.read(advice["move"])
    reason = narrator.say.of(Reason[advice["reason"]], seat=narrator.names[advice["seat"]], cell=advice["cell"])
    return move, sentence(narrator.say("ask.hint", move=narrator.move(move), reason=reason))
