"""The parts that follow the first screens: what is in them, and waiting for one."""

import re
from contextlib import contextmanager
from queue import SimpleQueue

import pytest
from hosting import SubPathHandler, python, sample_game, serving, wait_until_whole
from playwright.sync_api import expect

import tents
from tents_cli.site import BuildError
from tents_cli.site.imports import FIRST_SCREENS, ImportGraph
from tents_cli.site.parts import share_out
from tents_cli.site.runtime import prepared_library
from tents_cli.site.sources import ROOT, app_files
from tents_cli.site.tools import WHEELS

CODE, TENTS = sample_game()
PLAY = f"#/play/{CODE}"
IMPORT_ALL_THAT_IS_HERE = """
import importlib, pathlib, tents
root = pathlib.Path(tents.__path__[0]).parent
for path in root.glob("tents*/**/*.pyc"):
    importlib.import_module(".".join(path.relative_to(root).parts)[:-4].removesuffix(".__init__"))
"""


def part_of_each(sources):
    """The part that each file of an app is sent in, in the order of sending."""
    sources = {path: text.encode() for path, text in sources.items()}
    graph = ImportGraph(prepared_library(), sources)
    files = {re.sub(r"\.py$", ".pyc", path): data for path, data in sources.items()}
    parts = share_out(graph, graph.needed_library() | files)
    return {path.removesuffix(".pyc"): name for name in parts for path in parts[name]}


def test_a_part_has_all_that_its_statements_import_and_nothing_that_is_only_named():
    parts = part_of_each(
        {
            "tents_web/main.py": """
if TYPE_CHECKING:
    import tents_web.big.ui
def late():
    import tents.hints, calendar
    import_module("tents.levels")
    when_here(scope, "tents_web.small.ui", then)""",
            "tents/hints.py": "",
            "tents/levels.py": "",
            "tents/path/maker.py": "import tomllib",
            "tents/path/table.json": "",
            "tents_web/big/ui.py": "import tents.path.maker",
            "tents_web/small/ui.py": "import tents.hints",
            "tents_web/small/ui.html": "",
            "tents_web/small/qr.py": "import segno",
        }
    )
    expected = {
        "app": ["tents/hints", "tents/levels", "calendar", "locale"],
        "tents_web.small": ["tents_web/small/ui", "tents_web/small/ui.html"],
        "tents_web.big": ["tents/path/maker", "tents/path/table.json", "tomllib/_parser"],
        "rest": ["tents_web/small/qr", "xml/sax/saxutils"],
    }
    assert list(dict.fromkeys(parts.values())) == ["library", *expected]
    for name, paths in expected.items():
        assert {path: parts[path] for path in paths} == dict.fromkeys(paths, name)


def test_a_first_screen_that_imports_segno_stops_the_build():
    with pytest.raises(BuildError, match="segno"):
        part_of_each({"tents_web/main.py": "def late():\n    import segno"})


def test_a_first_board_waits_for_no_other_screen():
    first = ImportGraph(prepared_library(), app_files()).reached(FIRST_SCREENS)
    others = r"tents\.(trail|picture|scan)\b|tents_web\.(trail|solver|\w+\.ui)"
    needed = r"tents_web\.(home|play|shell|board|platform|help|records)\b"
    assert [it for it in first if re.match(others, it) and not re.match(needed, it)] == []


def test_the_app_uses_no_shortcut_that_hides_an_import_from_the_build():
    names = "|".join(tents._HOMES)
    shortcut = re.compile(rf"from tents import .*\b({names})\b|\btents\.({names})\(".encode())
    code = {path: text for path, text in app_files().items() if path.startswith("tents_web")}
    assert [path for path, text in code.items() if shortcut.search(text)] == []


def test_segno_is_loaded_only_by_its_import_and_is_the_one_that_tests_use(open_page):
    import segno

    assert f'"{WHEELS[1]}"' in (ROOT / "pyproject.toml").read_text("utf-8")
    page = open_page()
    assert not python(page, "import sys; 'segno' in sys.modules")
    drawn = python(page, "import segno; segno.make('Tents', micro=False).svg_inline()")
    assert drawn == segno.make("Tents", micro=False).svg_inline()


class Download:
    """A visit whose download stands still until the test lets more through."""

    def __init__(self, page, whole):
        self.page, self.whole, self.limits = page, whole, SimpleQueue()
        self.note = page.locator("#boot [role=status]")

    def stop_inside(self, part):
        self.limits.put(self.whole.index(f'data-part="{part}"'.encode()) + 200)

    def finish(self):
        self.limits.put(len(self.whole))

    def hang_up(self):
        self.limits.put(None)

    def expect_note(self, text):
        expect(self.note).to_contain_text(text)
        expect(self.note).to_be_visible()


@pytest.fixture
def downloading(new_context, dist):
    @contextmanager
    def downloading(fragment="", until="languages", **options):
        download = Download(new_context(**options).new_page(), (dist / "index.html").read_bytes())

        class Stalls(SubPathHandler):
            def send_header(self, name, value):
                # Without these, hanging up ends the page at once, and a reload fetches it anew.
                if name not in ("Content-Length", "Last-Modified"):
                    super().send_header(name, value)

            def copyfile(self, source, output):
                while source.tell() < len(download.whole) and (limit := download.limits.get()):
                    output.write(source.read(limit - source.tell()))

        with serving(dist, Stalls) as url:
            download.stop_inside(until)
            download.page.goto(url + fragment, wait_until="commit")
            try:
                yield download
            finally:
                download.hang_up()

    return downloading


# The note is the second of these once a download has stood still for a while.
WAITING = re.compile("Loading…|cut off")


def wait_until_ready(page):
    page.wait_for_selector("html[data-ready]", state="attached")


def test_a_game_is_played_to_its_end_with_no_later_part(downloading):
    with downloading(PLAY) as download:
        page = download.page
        page.get_by_role("gridcell", name=TENTS[0]).click()
        expect(download.note).to_be_hidden()
        page.get_by_role("button", name="Hint").click()
        for tent in TENTS[1:]:
            while "tent" not in (cell := page.get_by_label(tent)).get_attribute("aria-label")[15:]:
                cell.click()
        expect(page.get_by_text("Solved").first).to_be_attached()


def test_python_hears_of_a_promise_with_no_later_part(downloading):
    with downloading() as download:
        wait_until_ready(download.page)
        for outcome in "resolve", "reject":
            hear = "lambda it: setattr(js, 'heard', it)"
            python(
                download.page, f"import js; js.Promise.{outcome}('{outcome}').then({hear}, {hear});"
            )
            download.page.wait_for_function("it => window.heard === it", arg=outcome)


def test_whatever_has_arrived_can_be_imported_in_the_page_and_in_a_running_worker(downloading):
    with downloading() as download:
        page = download.page
        wait_until_ready(page)
        page.evaluate("window.count = 0; document.addEventListener('tents-part', () => count++)")
        later = page.locator("meta[name=build]").get_attribute("data-later").split()
        for count, following in enumerate([*later, "shell"]):
            download.stop_inside(following)
            page.wait_for_function("count => window.count === count", arg=count)
            python(page, IMPORT_ALL_THAT_IS_HERE)
            if following in (later[0], "shell"):
                python(page, "import js; from tents_web.platform.ui import jobs; js.heard = 0")
                asking = "len(__import__('glob').glob('/lib/python3.14/**', recursive=True))"
                python(page, f"jobs.run(eval, {asking!r}, then=lambda n: setattr(js, 'heard', n));")
                heard = page.wait_for_function("() => window.heard").json_value()
                assert heard == python(page, asking)


def test_a_link_to_a_later_screen_opens_once_that_is_here(downloading):
    with downloading("#/learn") as download:
        download.page.wait_for_selector("html[data-waiting]:not([data-ready])", state="attached")
        download.expect_note(WAITING)
        download.stop_inside("rest")
        expect(download.page.locator("html[data-ready] main#learn")).to_be_visible()
        expect(download.note).to_be_hidden()


def test_only_the_last_screen_or_dialog_asked_for_opens(downloading):
    with downloading() as download:
        page = download.page
        wait_until_ready(page)
        page.evaluate("location.hash = '#/learn'")
        download.expect_note(WAITING)
        expect(page.locator("#home")).to_be_visible()
        page.go_back(wait_until="commit")
        expect(download.note).to_be_hidden()
        for panel in "progress", "settings", "settings":
            page.locator("#more").dispatch_event("click")
            page.locator(f"[data-panel={panel}]").first.dispatch_event("click")
        download.expect_note(WAITING)
        download.finish()
        wait_until_whole(page)
        expect(page.get_by_role("dialog")).to_have_accessible_name("Settings")
        expect(page.locator("main#learn")).to_have_count(0)
        expect(download.note).to_be_hidden()


def test_a_language_waits_for_its_catalogue(downloading):
    with downloading() as download:
        download.page.locator("#more").click()
        download.page.get_by_role("combobox").select_option("de")
        download.expect_note(WAITING)
        download.stop_inside("rest")
        expect(download.page.locator("html")).to_have_attribute("lang", "de")
    with downloading(PLAY, locale="de") as download:
        download.page.wait_for_selector("html[data-waiting]:not([data-ready])", state="attached")
        download.stop_inside("rest")
        expect(download.page.get_by_role("gridcell", name="Baum").first).to_be_attached()


def test_after_a_broken_download_the_game_goes_on_and_a_reload_loses_nothing(downloading):
    with downloading(PLAY) as download:
        page = download.page
        download.hang_up()
        page.get_by_role("gridcell", name=TENTS[0]).click()
        expect(download.note).to_be_hidden()
        python(page, "from tents_web.platform.ui import offline; offline.download_copy()")
        download.expect_note("cut off")
        page.get_by_role("gridcell", name=TENTS[1]).click()
        download.finish()
        page.reload()
        for tent in TENTS[:2]:
            expect(page.get_by_label(f"{tent} tent")).to_be_attached(timeout=60_000)


def test_a_damaged_later_part_is_not_an_endless_wait(new_context, dist, tmp_path):
    text = (dist / "index.html").read_text("utf-8")
    damaged = re.sub('(data-part="languages"[^>]*>.{40}).{8}', r"\1AAAAAAAA", text, count=1)
    (tmp_path / "index.html").write_text(damaged, "utf-8")
    page = new_context().new_page()
    page.goto((tmp_path / "index.html").as_uri())
    wait_until_ready(page)
    page.evaluate("location.hash = '#/learn'")
    expect(page.locator("#boot [role=status]")).to_contain_text("save a new copy")
