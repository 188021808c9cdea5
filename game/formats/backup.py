"""A backup: everything that the page has stored, by key, with a checksum."""

import json
import zlib
from collections.abc import Mapping
from typing import NamedTuple

BACKUP_VERSION = 3
MARK = "backup_version"


class Backup(NamedTuple):
    stored: Mapping[str, str]

    @property
    def checksum(self) -> int:
        return zlib.crc32(json.dumps(self.stored, sort_keys=True).encode())

    def to_json(self) -> str:
        return json.dumps(
            {MARK: BACKUP_VERSION, "checksum": self.checksum, "stored": self.stored}, indent=1, sort_keys=True
        )
