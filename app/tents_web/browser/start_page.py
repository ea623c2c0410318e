"""The part of the page that is there before Python, which `static/start-page.js` looks after."""

from pyscript import window


def apply_preferences(theme: str, language: str) -> str:
    """Put the page in a theme and a language, and return the code of that language.

    With `language` empty or unknown, the browser's decides. A new language replaces all that is
    inside the start screen's element, so listeners there have to be added again.
    """
    return str(window.tentsPage.applyPreferences(theme, language))
