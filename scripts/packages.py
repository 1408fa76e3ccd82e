"""Installs what the tests need with the system's package manager, if there is one that we may use."""

import os
import shutil
import subprocess
import sys

INSTALL = {
    "apt-get": ["install", "-y", "-qq", "--no-install-recommends"],
    "dnf": ["install", "-y"],
    "pacman": ["-S", "--noconfirm"],
    "apk": ["add"],
}
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def install(package: str, **elsewhere: str) -> None:
    """`elsewhere` gives its name for the managers that call it something else."""
    manager = next(filter(shutil.which, INSTALL), None)
    if not (manager and (IS_ROOT or shutil.which("sudo"))):
        return
    print(f"Installing {package} with {manager}.", flush=True)
    sudo = [] if IS_ROOT else ["sudo"] if sys.stdin and sys.stdin.isatty() else ["sudo", "--non-interactive"]
    steps = [["update", "-qq"]] * (manager == "apt-get") + [[*INSTALL[manager], elsewhere.get(manager, package)]]
    for arguments in steps:
        subprocess.run([*sudo, manager, *arguments], env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
