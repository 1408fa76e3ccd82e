"""Finds a browser for the tests: one on PATH, else the system's package, else Playwright's own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge")
INSTALLERS = {
    "apt-get": (["update", "-qq"], ["install", "-y", "-qq", "chromium"]),
    "dnf": (["install", "-y", "chromium"],),
    "pacman": (["-S", "--noconfirm", "chromium"],),
    "apk": (["add", "chromium"],),
}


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
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    manager = next(filter(shutil.which, INSTALLERS), None)
    if manager and (root or shutil.which("sudo")):
        print(f"Installing Chromium with {manager}.", flush=True)
        sudo = [] if root else ["sudo"] if sys.stdin and sys.stdin.isatty() else ["sudo", "--non-interactive"]
        for arguments in INSTALLERS[manager]:
            subprocess.run([*sudo, manager, *arguments], env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    return on_path()


if __name__ == "__main__" and not (on_path() or playwright_has_one() or from_the_system()):
    sys.exit(subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode)
