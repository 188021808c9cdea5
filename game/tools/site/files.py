"""A folder held in memory, and the two ways to pack it."""

import gzip
import io
import marshal
import zipfile

Files = dict[str, bytes]
MARSHAL_VERSION = 2  # Later ones share equal objects, so their bytes would vary from one build to the next.


def unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    """Zip the files. The same files always give the same bytes, so that a browser need not fetch them again."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


def bundled(files: Files) -> bytes:
    """The files as `web/bundles.py` takes them, gzipped. Small files that are alike pack a fifth smaller as one."""
    return gzip.compress(marshal.dumps(dict(sorted(files.items())), MARSHAL_VERSION), mtime=0)
