import argparse

from playwright.sync_api import sync_playwright

from docs.screenshots import published, sheets
from game.tools.site.assembly import site_files
from tests.browser.browsers import launch_chromium
from tests.browser.host import Host

PARTS = {
    "readme": published.readme,
    "icons": published.icons,
    "cliffs": sheets.cliffs,
    "cards": sheets.cards_and_poses,
    "events": sheets.events,
}

parser = argparse.ArgumentParser(prog="run.py screenshots")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: all of {', '.join(PARTS)}")
parts = parser.parse_args().parts or list(PARTS)
if unknown := [part for part in parts if part not in PARTS]:
    parser.error(f"no such part: {', '.join(unknown)}")

host = Host({"/": site_files()})
with sync_playwright() as playwright, launch_chromium(playwright) as browser:
    for part in parts:
        PARTS[part](browser, host.url())
host.stop()
