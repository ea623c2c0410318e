"""The date where the player is."""

from datetime import date

from pyscript import window


def today() -> date:
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())
