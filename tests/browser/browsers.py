"""Finding a browser to drive. Run as a module, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
HEADLESS_SHELL = "chromium-headless-shell"  # The same engine with no window round it, which saves a fifth of the work.


def installed_chromium(*preferred):
    found = map(shutil.which, (*preferred, *CHROMIUM_NAMES))
    return os.environ.get("JUNGLE_ASCENT_CHROMIUM") or next(filter(None, found), None)


def launch_chromium(playwright, *preferred, **options):
    return playwright.chromium.launch(executable_path=installed_chromium(*preferred), **options)


if __name__ == "__main__" and not installed_chromium():
    with sync_playwright() as playwright:
        is_fetched = Path(playwright.chromium.executable_path).exists()
    if not is_fetched and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit(
            "Chromium is needed, and could not be fetched. Install it (on Debian: sudo apt install chromium), "
            "or set JUNGLE_ASCENT_CHROMIUM to the path of Chrome or Edge."
        )
