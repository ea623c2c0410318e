"""Serving a built site as a static host would, and finding a browser to open it."""

import json
import shutil
from contextlib import contextmanager
from threading import Thread

import tents
from tents.formats.puzzlink import to_code
from tents_cli.site.server import QuietHandler, loopback_server
from tents_cli.site.sources import BANK

SUB_PATH = "/games/tents/"

# The page answers easy questions itself. This script makes it ask the worker, and counts the jobs.
USE_THE_WORKER = """async () => {
  (await tentsPage.python).runPython("import tents_web.platform.ui.tasks as t; t.PATIENCE = -1");
  const post = Worker.prototype.postMessage;
  window.jobsSent = 0;
  Worker.prototype.postMessage = function (message) {
    window.jobsSent += ArrayBuffer.isView(message);
    post.call(this, message);
  };
}"""


class SubPathHandler(QuietHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/missing")


@contextmanager
def serving(folder, handler=SubPathHandler):
    """Serves a folder on loopback, under a sub-path, and gives its address."""
    with loopback_server(folder, handler=handler) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


def chromium_path():
    """The system's Chromium, or None for the one that Playwright installs."""
    paths = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    return next(filter(None, paths), None)


def launch_chromium(playwright, *switches, program=None):
    """A headless Chromium, or another build of it, started with these further switches."""
    # Each window would load the address bar's pop-ups, at a fifth of the cost of a whole test.
    unused = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
    # This switch replaces Playwright's own, whose list for desktop Chromium is repeated here.
    playwrights = (
        "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
        "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
        "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
        "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
    )
    switches = [f"--disable-features={unused},{playwrights}", *switches]
    return playwright.chromium.launch(executable_path=program or chromium_path(), args=switches)


def python(page, code):
    """Runs code in a page's own Python, and gives the value of its last expression."""
    return page.evaluate("async code => (await tentsPage.python).runPython(code)", code)


def wait_until_whole(page):
    """Waits until Python takes input and has every part, or the page has failed."""
    page.wait_for_function(
        """() => document.querySelector("[data-failed]") ||
        (document.querySelector("[data-ready]") && tentsPage.hasEveryPart)""",
        polling=20,
    )
    page.evaluate("new Promise(requestAnimationFrame)")  # No tap counts before a frame.


def wait_until_kept(page, name="rest"):
    """Waits for an entry of the cache that a return visit starts from. "rest" is the last."""
    while not page.evaluate("name => caches.match(`kept/${name}`).then(Boolean)", name):
        if page.evaluate("performance.now()") > 120_000:
            raise TimeoutError(f"{name} was never kept")
        page.wait_for_timeout(100)


def sample_game():
    """A puzzle's code, and the names of the cells where its tents go."""
    puzzle = tents.parse(json.loads(BANK.read_text("utf-8"))["bank"]["6"]["hard"][0])
    (solution,) = tents.solve(puzzle)
    return to_code(puzzle), [f"Row {r + 1}, column {c + 1}:" for r, c in sorted(solution)]
