"""Finding a browser to drive."""

import os
import shutil

from playwright.sync_api import Error

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")


def installed_chromium():
    return os.environ.get("JUNGLE_ASCENT_CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def launch_chromium(playwright, **options):
    try:
        return playwright.chromium.launch(executable_path=installed_chromium(), **options)
    except Error as error:
        advice = "Install Chromium, or run `python -m playwright install chromium`, or set JUNGLE_ASCENT_CHROMIUM."
        raise RuntimeError(advice) from error
