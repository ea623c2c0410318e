"""Which languages the engine speaks."""

from tents import language


def known_language(code: str) -> str:
    """The code, or a `ValueError` that lists the codes there are."""
    known = language.languages()
    if code not in known:
        raise ValueError(f"Tents has no language {code!r}. Choose from {', '.join(known)}.")
    return code
