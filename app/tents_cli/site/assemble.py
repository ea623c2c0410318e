"""Putting the site together: one page that works alone, and the files that let it be installed."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from tents_cli.site.payload import payload
from tents_cli.site.runtime import prepared_scripts
from tents_cli.site.sources import STATIC, TEMPLATE
from tents_cli.site.tools import BuildError, esbuild


def build_site(target: Path) -> Path:
    """Write the site into the folder `target`, and return the path of its page."""
    notices = (prepared_scripts() / "notices.txt").read_text("utf-8")
    shell = _fill(TEMPLATE.read_text("utf-8"), "head", _head())
    page = _fill(shell, "payload", payload(shell, notices)).encode()
    files = {"index.html": page, "notices.txt": notices.encode()}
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
        '<link rel="icon" href="data:,">\n'
        f"<script>{boot}</script>\n"
        f"<style>{style}</style>"
    )


def _policy(boot: str) -> str:
    digest = b64encode(sha256(boot.encode()).digest()).decode()
    return "; ".join(
        [
            "default-src 'none'",
            f"script-src 'sha256-{digest}' blob: 'wasm-unsafe-eval'",
            "worker-src 'self' blob:",
            "manifest-src 'self'",
            "img-src 'self' data: blob:",
            "font-src data:",
            "style-src 'unsafe-inline'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )
