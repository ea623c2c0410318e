"""Routes and wiring."""

from pyscript import document


def start() -> None:
    document.documentElement.setAttribute("data-ready", "")
