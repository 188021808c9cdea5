import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_git_on_windows_checks_out_the_same_bytes(tmp_path):
    """There `core.autocrlf` is on by default."""
    files = {
        "web/styles.css": b"a {\n}\n",
        "web/art/icon-192.png": (ROOT / "web/art/icon-192.png").read_bytes(),
        "tests/fixtures/from-windows.toml": b"a = 1\r\n",
    }
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    for command in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=copy/"]):
        subprocess.run(["git", "-c", "core.autocrlf=true", *command], cwd=tmp_path, check=True, capture_output=True)
    assert {name: (tmp_path / "copy" / name).read_bytes() for name in files} == files
