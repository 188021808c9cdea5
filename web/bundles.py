"""Importing from bundles, which are folders of bytecode and data that the build has marshalled as one dictionary each.

Importing from a zip would add a seventh to the start: `zipimport` reads every module twice, and files are slow here.
"""

import marshal
import os
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location

FOLDER = "/bundled"  # where the files seem to be
_files: dict[str, bytes] = {}


def take_in(path: str) -> None:
    """Make the bundle's modules ready to import, and delete its file to free the memory."""
    with open(path, "rb") as bundle:
        files: dict[str, bytes] = marshal.load(bundle)
    os.remove(path)
    for name, content in files.items():
        place = f"{FOLDER}/{name}"
        if name.endswith(".so"):  # An extension module can be loaded only from a real file.
            os.makedirs(os.path.dirname(place), exist_ok=True)
            with open(place, "wb") as extension:
                extension.write(content)
        else:
            _files[place] = content


class Loader(SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        if path not in _files:
            raise FileNotFoundError(path)
        return _files[path]


class Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = f"{FOLDER}/{name.replace('.', '/')}"
        for place in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if place in _files:
                return spec_from_file_location(name, place, loader=Loader(name, place))
        return None
