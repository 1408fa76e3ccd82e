"""Finds a browser for the tests: one on PATH, else the system's package, else Playwright's own."""

import shutil
import subprocess
import sys
from pathlib import Path

from packages import install

NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
)


def on_path() -> str | None:
    # Ubuntu's package can be a stub that only says to install a snap.
    found = filter(None, map(shutil.which, NAMES))
    return next(
        (path for path in found if subprocess.run([path, "--version"], capture_output=True).returncode == 0), None
    )


def playwright_has_one() -> bool:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def from_the_system() -> str | None:
    for package in NAMES[:2]:  # the first is much quicker, but not every system has it
        install(package)
        if found := on_path():
            return found
    return None


if __name__ == "__main__" and not on_path():
    if "--system-only" in sys.argv:  # which needs no Playwright yet
        from_the_system()
    elif not (playwright_has_one() or from_the_system()):
        sys.exit(subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode)
