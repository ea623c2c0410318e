"""All progress as one file. Importing only adds, and a bad file changes nothing."""

from __future__ import annotations

import json
from typing import Any

from tents_web.model.forest.saves import PITCH
from tents_web.model.game.deck import CHOICE, SEEN
from tents_web.model.game.records import DAILY_WIN, WIN, win_name
from tents_web.model.game.saves import GAME, Game, fingerprint
from tents_web.model.learn.progress import PRACTISED
from tents_web.model.settings import SETTINGS
from tents_web.model.solver.shelf import DRAFT, place_for_import
from tents_web.model.store import FORMAT, UNREADABLE, Kind, Store

KINDS: tuple[Kind[Any], ...] = (
    WIN,
    DAILY_WIN,
    GAME,
    SEEN,
    CHOICE,
    SETTINGS,
    DRAFT,
    PRACTISED,
    PITCH,
)
"""Every kind of progress. Wins come before games, so that a game won since is not brought back."""


class BackupError(ValueError):
    """The file cannot be imported. The message says why."""


def export(store: Store) -> str:
    saves = {
        kind.name: {name: kind.dump(value) for name, value in store.read_all(kind).items()}
        for kind in KINDS
    }
    return json.dumps({"app": "tents", "format": FORMAT, "saves": saves}, indent=1)


def import_into(store: Store, text: str) -> int:
    """Add what the file has and the store lacks, and return how many documents that was."""
    added = 0
    for kind, name, value in _contents(text):
        if kind is GAME and not (name := _place_for(store, name, value)):
            continue
        if kind is DRAFT and not (name := place_for_import(store, name, value)):
            continue
        here = store.read(kind, name)
        merged = value if here is None else kind.merge(here, value)
        if merged != here:
            store.write(kind, merged, name)
            added += 1
    return added


def _contents(text: str) -> list[tuple[Kind[Any], str, Any]]:
    try:
        backup = json.loads(text)
        is_ours, is_newer = backup["app"] == "tents", backup["format"] > FORMAT
    except UNREADABLE:
        is_ours = is_newer = False
    if not is_ours:
        raise BackupError("That is not a Tents progress file, or it was cut short.")
    if is_newer:
        raise BackupError("That file is from a newer version of Tents. Update this one first.")
    try:
        return [
            (kind, name, kind.load(document))
            for kind in KINDS
            for name, document in backup["saves"].get(kind.name, {}).items()
        ]
    except UNREADABLE:
        raise BackupError("That progress file is damaged.") from None


def _place_for(store: Store, name: str, game: Game) -> str:
    """The name to keep an imported game under, or none if it adds nothing to what is here."""
    while (here := store.read(GAME, name)) and not (here.follows(game) or game.follows(here)):
        name = f"{name}-{fingerprint(';'.join(game.history.moves))}"
    is_known = here.follows(game) if here else store.read(WIN, win_name(game, name))
    return "" if is_known else name
