"""Pages in a real browser.

with chromium() as browser, opened(browser, html_or_path) as page:
    assert accessibility_faults(page) == []
"""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 360, "height": 740}}
DARK = {"color_scheme": "dark"}


@contextmanager
def chromium():
    """The Chromium on PATH, or else Playwright's own. Only one may be open at a time."""
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=found) as one:
        yield one


@contextmanager
def opened(browser, source, **options):
    """A page that shows `source`, a Path or HTML. The options are those of `new_context`.

    Leaving the block fails if the page asked for anything but a local page, opened a dialog or
    logged an error.
    """
    faults = []

    def route(route):
        if route.request.is_navigation_request() and route.request.url.startswith("file:"):
            route.continue_()
        else:
            faults.append(f"requested {route.request.url}")
            route.abort()

    def dialog(dialog):
        faults.append(f"opened a dialog: {dialog.message}")
        dialog.dismiss()

    with tempfile.TemporaryDirectory() as folder, browser.new_context(**options) as context:
        if not isinstance(source, Path):
            html, source = source, Path(folder, "page.html")
            source.write_text(html, encoding="utf-8")
        context.route("**/*", route)
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", dialog)
        page.goto(source.resolve().as_uri())
        yield page
    assert faults == [], faults


def accessibility_faults(page):
    """What axe finds, one line for each element."""
    return [
        f"{violation['id']}: {node['html'][:120]}: {node['failureSummary']}"
        for violation in Axe().run(page).response["violations"]
        for node in violation["nodes"]
    ]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
