"""The parts of Python that are loaded only when they are needed: pydantic, and the bots' worker."""

import asyncio
import importlib
import json
import site
import sys
import zipfile
from pathlib import Path
from typing import Any

from pyodide.ffi import JsException
from pyscript import config, create_named_worker, window

from game.errors import BadFile
from game.formats.problems import Problem

WORKER_START_SECONDS = 20
_ARCHIVE = Path("/pydantic.zip")


class Runtime:
    def __init__(self, validation: str, worker: str) -> None:
        self._validation_url = validation
        self._worker_url = worker
        self._worker: asyncio.Future[Any] | None = None

    async def load_validation(self) -> None:
        """After this, `game.formats.reading` can be imported."""
        if str(_ARCHIVE) in sys.path:
            return
        try:
            response = await window.fetch(self._validation_url)
            _ARCHIVE.write_bytes((await response.arrayBuffer()).to_bytes())
            with zipfile.ZipFile(_ARCHIVE) as archive:
                # An extension module cannot be loaded from a zip.
                core = [name for name in archive.namelist() if name.startswith("pydantic_core/")]
                archive.extractall(site.getsitepackages()[0], core)
        except (JsException, zipfile.BadZipFile):
            raise BadFile(Problem.NO_VALIDATOR) from None
        sys.path.append(str(_ARCHIVE))
        importlib.invalidate_caches()

    def start_worker(self) -> asyncio.Future[Any]:
        if not self._worker:
            self._worker = asyncio.ensure_future(self._new_worker())
        return self._worker

    async def advise(self, record_json: str, level: str) -> dict[str, Any]:
        if worker := await asyncio.shield(self.start_worker()):
            answer = await asyncio.shield(worker.advise(record_json, level))  # A promise cannot be cancelled.
        else:
            from game.table.advice import advise

            answer = advise(record_json, level)
        advice: dict[str, Any] = json.loads(answer)
        return advice

    async def _new_worker(self) -> Any:
        """None if it does not come, which PyScript never reports. Then the bots think in the page."""
        try:
            starting = create_named_worker(self._worker_url, "bots", {"interpreter": config["interpreter"]})
            return await asyncio.wait_for(starting, WORKER_START_SECONDS)
        except (TimeoutError, JsException):
            return None
