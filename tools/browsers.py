"""Finding and starting the browsers that tests and benchmarks drive, with no outside traffic."""

import os
import platform
import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tools.environment import PYTHON, run

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
NEEDLESS_FEATURES = (
    # The address bar's pop-ups cost a busy process for each profile, even when headless.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "Translate",
    "OptimizationHints",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
)
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.enabled": False,
    "toolkit.telemetry.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    # Motion and optimised WebAssembly cost a short test more than they give.
    "ui.prefersReducedMotion": 1,
    "javascript.options.wasm_optimizingjit": False,
}
# A script for a page, so that its first hint does not ask first.
KNOWS_HELP = 'try { localStorage.setItem("faceup:told-of-help", "true") } catch {}'


def _first_on_path(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def chromium() -> str | None:
    """None leaves the choice to Playwright, which then uses its own."""
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
    return os.environ.get("FACEUP_CHROMIUM") or _first_on_path(*names)


def headless_shell() -> str | None:
    """Chromium with no window, whose profiles cost a third less. A named Chromium stands alone."""
    return None if os.environ.get("FACEUP_CHROMIUM") else shutil.which("chromium-headless-shell")


def firefox() -> str | None:
    return _first_on_path("firefox-esr", "firefox")


def webkit_driver() -> str | None:
    return shutil.which("WebKitWebDriver")


def webkit() -> str | None:
    """WebKitGTK's MiniBrowser, if its driver and a virtual screen are here too."""
    if not (webkit_driver() and shutil.which("Xvfb")):
        return None
    return next(map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")), None)


def nginx() -> str | None:
    """Only Debian's, whose stock configuration the tests use."""
    is_debians = Path("/etc/nginx/sites-available/default").exists()
    return shutil.which("/usr/sbin/nginx") if is_debians else None


def missing() -> list[str]:
    needed = {
        "Firefox": firefox(),
        "WebKit": webkit(),
        "nginx": nginx(),
        "gettext": shutil.which("xgettext"),
    }
    return [name for name, found in needed.items() if not found]


def ensure_chromium() -> None:
    if chromium():
        return
    if Path("/etc/debian_version").exists() and _is_debian() and os.geteuid() == 0:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "chromium")
        return
    with sync_playwright() as playwright:
        installed = Path(playwright.chromium.executable_path).exists()
    if not installed:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def _is_debian() -> bool:
    """Ubuntu has the same version file, but its chromium is only a stub for a snap."""
    return platform.freedesktop_os_release()["ID"] == "debian"


def chromium_options(*flags: str, without: tuple[str, ...] = ()) -> dict[str, Any]:
    """Chromium heeds only one list of features to go without."""
    features = f"--disable-features={','.join((*NEEDLESS_FEATURES, *without))}"
    return {"executable_path": chromium(), "args": [*CHROMIUM_FLAGS, features, *flags]}


def firefox_options() -> dict[str, Any]:
    return {
        "channel": "moz-firefox",
        "executable_path": firefox(),
        "firefox_user_prefs": FIREFOX_PREFERENCES,
    }
