"""A record or a deck packed into a URL's fragment, which a browser never sends to the host."""

import base64
import binascii
import re
import zlib
from typing import Literal, get_args

from game.errors import BadFile
from game.formats import limits
from game.formats.problems import Problem

Cargo = Literal["game", "deck"]

VERSION = 2  # Links of version 1 have no version number, and no hyphens to break up the payload.
RUN = 120  # characters between two hyphens: iMessage cuts a link at a run of over 301
# zlib starts from these common words, which makes a link much shorter. Old links need them as they are: never edit.
_PRESET = (
    b'"position":{"round":"turn":"actions":"at":"hand":["board":["discard":["traps":["open_hands":true,'
    b'"quick_interrupts":true,"games_played":"wins":"bot":"easy"},"bot":"normal"},"bot":"expert"},"difficulty":'
    b'"cards":{"ladder":{"kind":"path","count":20,"shape":["#","#"]},"vine":{"stairs-left":{"stairs-right":{'
    b'"bridge":{"ledge":{"lift":{"shape":["^","^"]},"chute":{"belt-left":{"belt-right":{"wheel":{"offering-place":{'
    b'"effect":"offering","only":"race"},"wild-growth":{"kind":"obstacle","count":3,"shape":["###"],"boulder":{'
    b'"kind":"hazard","count":2,"shape":["##"],"moves":"down","steps":3},"snake":{"moves":"up","eagle-left":{'
    b'"moves":"left","eagle-right":{"moves":"right","termites":{"wrecks":"under"},"fireball":{"wrecks":"beside"},'
    b'"golem":{"moves":"steered","machete":{"kind":"event","count":3,"effect":"machete"},"petrify":{"club":{"thief":{'
    b'"slip":{"trouble":{"cost":0,"trap":true},"backpack":{"only":"coop"},"dodge":{"kind":"interrupt","charm":{'
    b'"look-out":{"deck":{"name":"Starter","board":{"columns":7,"rows":12,"race_rows":["coop_rows":["rounds":40,'
    b'{"format_version":1,"setup":{"mode":"race","players":2,"reshuffle":true},"seed":"table":{"players":[{"climber":'
    b'"parrot","name":{"climber":"frog"},{"climber":"jaguar"},{"climber":"monkey"}]},"moves":["start a1","start c1",'
    b'"steer up","retire ","discard ","offer ","stop ","trap ","pass","draw","end","play ladder c2","step c2","end",'
)
# What chat and mail programs put into a long link: line breaks, the quote marks of a reply, and unseen breaking points.
_WRAPPING = re.compile(r"[\s>\u00ad\u200b-\u200f\u2060\\]+")
_PAYLOAD = re.compile(r"(?:^|[#?&])(?:game|deck)=(?:(\d{1,3})-)?([\w-]*)", re.ASCII)


def pack(content_json: str, cargo: Cargo = "game") -> str:
    """Pack JSON into a URL's fragment, which is returned without its `#`."""
    packer = zlib.compressobj(9, zdict=_PRESET)
    packed = packer.compress(content_json.encode()) + packer.flush()
    # Zero bytes are added so that the link never ends in `-` or `_`, which chat programs take for punctuation.
    payload = base64.urlsafe_b64encode(packed + bytes(3 + -len(packed) % 3)).decode()
    return "-".join([f"{cargo}={VERSION}", *(payload[start : start + RUN] for start in range(0, len(payload), RUN))])


def is_link(text: str) -> bool:
    return _PAYLOAD.search(_unwrapped(text)) is not None


def is_stump(fragment: str) -> bool:
    """Whether this is what is left of a link that was cut off before its `=`."""
    return len(fragment) > 1 and any(f"#{cargo}".startswith(fragment) for cargo in get_args(Cargo))


def fragment_of(text: str) -> str:
    found = _PAYLOAD.search(_unwrapped(text))
    return f"#{found[0].lstrip('#?&')}" if found else ""


def unpack(text: str) -> bytes:
    """The content of the link in the text, whatever stands before or after the link."""
    found = _PAYLOAD.search(_unwrapped(text))
    version, payload = (int(found[1] or 1), found[2]) if found else (1, "")
    if version > VERSION:
        raise BadFile(Problem.NEWER_FORMAT, version=version, known=VERSION)
    if version > 1:
        payload = "".join(payload[start : start + RUN] for start in range(0, len(payload), RUN + 1))
    unpacker = zlib.decompressobj(zdict=_PRESET)
    try:
        packed = base64.urlsafe_b64decode(payload[: len(payload) // 4 * 4])
        content = unpacker.decompress(packed, limits.FILE_BYTES + 1)
    except (zlib.error, binascii.Error):
        raise BadFile(Problem.BROKEN_LINK) from None
    if len(content) > limits.FILE_BYTES:
        raise BadFile(Problem.TOO_LARGE, limit=limits.FILE_BYTES)
    if not unpacker.eof:
        raise BadFile(Problem.BROKEN_LINK)
    return content


def _unwrapped(text: str) -> str:
    for _ in range(3):  # A link that went through a redirector is percent-encoded more than once.
        text = _WRAPPING.sub("", text)
        if "%" in text:
            from urllib.parse import unquote  # Seldom needed, and slow to import in the browser.

            text = unquote(text)
    return _WRAPPING.sub("", text)
