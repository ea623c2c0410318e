"""Putting the site together: one page that works alone, and the files that let it be installed."""

from pathlib import Path
from urllib.parse import quote

from tents_cli.site.installable import icons, integrity, manifest, service_worker
from tents_cli.site.payload import payload
from tents_cli.site.runtime import prepared_scripts
from tents_cli.site.sources import STATIC, TEMPLATE
from tents_cli.site.tools import BuildError, esbuild
from tents_web.model import art


def build_site(target: Path) -> Path:
    """Write the site into the folder `target`, and return the path of its page."""
    notices = (prepared_scripts() / "notices.txt").read_text("utf-8")
    shell = _fill(_fill(TEMPLATE.read_text("utf-8"), "head", _head()), "art", art.symbols())
    files = {
        "index.html": _fill(shell, "payload", payload(shell, notices)).encode(),
        "notices.txt": notices.encode(),
        "manifest.webmanifest": manifest(),
        **icons(art.app_icon()),
    }
    files["service-worker.js"] = service_worker(files)
    target.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (target / name).write_bytes(data)
    return target / "index.html"


def _fill(page: str, slot: str, content: str) -> str:
    marker = f"<!-- build: {slot} -->"
    if page.count(marker) != 1:
        raise BuildError(f"index.html needs exactly one {marker}.")
    return page.replace(marker, content)


def _head() -> str:
    boot = esbuild(STATIC / "boot.js")
    style = esbuild(STATIC / "site.css", "--loader:.woff2=dataurl")
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{_policy(boot)}">\n'
        f'<link rel="icon" href="data:image/svg+xml,{quote(art.app_icon(), safe="=:/,")}">\n'
        f"<script>{boot}</script>\n"
        f"<style>{style}</style>"
    )


def _policy(boot: str) -> str:
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src '{integrity(boot.encode())}' blob: 'wasm-unsafe-eval'",
            "worker-src 'self' blob:",
            "manifest-src 'self'",
            "img-src 'self' data: blob:",
            "font-src data:",
            "style-src 'unsafe-inline'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )
