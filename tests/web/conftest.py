"""The built site, a server for it, and pages that fail their test on any error."""

import re
import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from hosting import SUB_PATH, launch_chromium, serving, wait_until_whole
from playwright.sync_api import expect, sync_playwright

from tents_cli.site.tools import packages

PATIENCE_MS = 60_000
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site_url(dist):
    with serving(dist) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # This build has no window to make for each profile. Playwright's own is the same kind.
        shell = shutil.which("chromium-headless-shell")
        # No test lasts long enough to repay optimising the WebAssembly.
        yield launch_chromium(playwright, "--js-flags=--liftoff-only", program=shell)


class Problems:
    """What went wrong in a test's pages. Reports come late, so they are judged at its very end."""

    def __init__(self):
        self.found, self._foreseen = [], []

    def foresee(self, pattern):
        self._foreseen.append(pattern)

    def await_report(self, page, pattern):
        self.foresee(pattern)
        for _ in range(PATIENCE_MS // 50):
            if any(re.search(pattern, problem) for problem in self.found):
                return
            page.wait_for_timeout(50)
        pytest.fail(f"Nothing like {pattern!r} in {self.found}")

    @property
    def unforeseen(self):
        return [
            it for it in self.found if not any(re.search(known, it) for known in self._foreseen)
        ]


@pytest.fixture
def problems():
    problems = Problems()
    yield problems
    assert not problems.unforeseen


@pytest.fixture
def new_context(browser, problems):
    """Makes a watched browser profile. Service workers are off unless a test allows them."""

    def check_request(request):
        url = urlsplit(request.url)
        if url.scheme in ("blob", "data", "file"):
            return
        if url.hostname != "127.0.0.1" or not url.path.startswith(SUB_PATH):
            problems.found.append(f"request outside the site: {request.url}")

    def check_message(message):
        if message.type == "error":  # Python's standard error arrives as this too.
            problems.found.append(f"console: {message.text}")

    with ExitStack() as contexts:

        def new_context(**options):
            context = browser.new_context(**{"service_workers": "block", **options})
            context.set_default_timeout(PATIENCE_MS)
            context.on("request", check_request)
            context.on("console", check_message)
            context.on("weberror", lambda event: problems.found.append(f"page: {event.error}"))
            return contexts.enter_context(context)

        yield new_context


@pytest.fixture
def open_page(new_context, site_url, problems):
    """Opens the site at a fragment such as "#/solve", and waits until Python has all its parts.

    `init_script` runs before the page's own scripts; `context` reuses another page's profile.
    """

    def open_page(fragment="", *, url=site_url, context=None, init_script=None, **options):
        page = (context or new_context(**options)).new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(url + fragment)
        wait_until_whole(page)
        assert page.locator("html[data-ready]").count(), problems.found
        return page

    return open_page


@pytest.fixture(scope="session")
def axe():
    """Gives a page's accessibility violations, as axe-core reports them."""
    source = (packages() / "node_modules/axe-core/axe.min.js").read_text("utf-8")

    def axe(page):
        page.evaluate(source + ";0")
        return page.evaluate("axe.run({preload: false}).then(result => result.violations)")

    return axe
