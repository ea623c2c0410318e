"""Start-up, against a stock self-hosted PyScript page that draws one rectangle.

Both pages come from the same pinned packages, are served gzipped from loopback, and take turns in
new Chromium profiles. Each time is from navigation to the first frame that shows the result.
"""

import argparse
import gzip
import shutil
import sys
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / name) for name in ("engine", "app", "tests")]

from hosting import SubPathHandler, chromium_path, serving  # noqa: E402

from tents_cli.site import build_site  # noqa: E402
from tents_cli.site.tools import packages  # noqa: E402

STOCK_PAGE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<canvas></canvas>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.querySelector("canvas").getContext("2d").fillRect(0, 0, 100, 100)
document.documentElement.setAttribute("data-ready", "")
</script>
"""
STOCK_DRAWN = "[data-ready]"
BOARD_DRAWN = '[data-ready] [role=gridcell][aria-label^="Row 12, column 12"]'

# On every frame: presses Start for a 12×12 game as soon as a player could, and notes the time.
WATCH = """(drawn => {
  let pressed = location.hash !== "";
  const frame = () => {
    if (!pressed && document.querySelector("#boot")) {
      const size = document.querySelector("[name=size][value='12']");
      pressed = size.checked = true;
      size.form.requestSubmit();
    }
    if (document.querySelector(drawn)) window.drawnAt = performance.now();
    else requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
})"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
PATIENCE_MS = 180_000


class Condition(NamedTuple):
    name: str
    cpu_throttle: int
    megabits: int | None = None


CONDITIONS = [
    Condition("Unthrottled", 1),
    Condition("4× CPU", 4),
    Condition("4× CPU, 10 Mbit/s", 4, 10),
]
LATENCY_MS = 40


@cache
def gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class GzipHandler(SubPathHandler):
    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(path))))
        self.end_headers()
        return self.wfile.write(gzipped(path))


def build_stock(folder):
    modules = packages() / "node_modules"
    shutil.copytree(modules / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(modules / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(STOCK_PAGE)


def visit(context, url, drawn, condition):
    """A new tab that has opened the address and drawn, and the milliseconds that took."""
    page = context.new_page()
    page.add_init_script(f"{WATCH}({drawn!r})")
    devtools = context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": condition.cpu_throttle})
    if condition.megabits:
        speed = condition.megabits * 1e6 / 8
        link = {"latency": LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", {"offline": False, **link})
    page.goto(url, wait_until="commit")
    drawn_at = page.wait_for_function("() => window.drawnAt", polling=200, timeout=PATIENCE_MS)
    return page, drawn_at.json_value()


def one_round(browser, url, condition):
    with browser.new_context() as context:
        _, stock = visit(context, f"{url}stock/", STOCK_DRAWN, condition)
    with browser.new_context() as context:
        page, cold = visit(context, f"{url}site/", BOARD_DRAWN, condition)
        painted = page.evaluate(FIRST_PAINT)
        page.get_by_role("gridcell", name="empty").first.click(force=True)
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=PATIENCE_MS)
        game = page.url
        page.close()
        context.set_offline(True)
        _, again = visit(context, game, BOARD_DRAWN, condition._replace(megabits=None))
    return stock, cold, again, painted


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        page = build_site(folder / "site")
        build_stock(folder / "stock")
        browser = playwright.chromium.launch(executable_path=chromium_path())
        size, packed = page.stat().st_size / 1e6, len(gzipped(page)) / 1e6
        print(f"index.html: {size:.2f} MB, {packed:.2f} MB gzipped")
        print(f"Chromium {browser.version}, medians of {rounds} rounds\n")
        print("| Condition | Stock page | Cold visit | Second visit, offline | Start screen |")
        print("|---|---|---|---|---|")
        with serving(folder, GzipHandler) as url:
            one_round(browser, url, CONDITIONS[0])  # Fills the server's and the system's caches.
            for condition in CONDITIONS:
                times = [one_round(browser, url, condition) for _ in range(rounds)]
                stock, *ours = map(median, zip(*times, strict=True))
                cells = " | ".join(f"{time:.0f} ms ({time / stock:.2f}×)" for time in ours)
                print(f"| {condition.name} | {stock:.0f} ms | {cells} |", flush=True)


if __name__ == "__main__":
    main()
