"""Unfinished games in the store, one document each."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable
from typing import NamedTuple

from tents.formats.puzzlink import from_code
from tents.wording.names import counted
from tents_web.model.game.clock import reading
from tents_web.model.marking.history import History, replayed
from tents_web.model.store import Document, Kind, Store, checked, checked_amount

GLANCE = 20
"""Seconds."""


class Game(NamedTuple):
    code: str
    history: History
    level: str = ""
    """Empty for a puzzle from elsewhere."""
    day: str = ""
    """The date, if this is a daily."""
    seconds: float = 0
    hints: tuple[str, ...] = ()
    """The technique of each hint taken."""
    helped: bool = False
    paused: bool = False
    played_at: float = 0
    """Seconds since 1970, to list the latest game first."""

    @property
    def address(self) -> str:
        return f"#/daily/{self.day}" if self.day else f"#/play/{self.code}"

    @property
    def is_begun(self) -> bool:
        """Whether it is worth keeping: a puzzle that was only glanced at is not."""
        return bool(self.history.moves or self.hints) or self.seconds > GLANCE

    def follows(self, earlier: Game) -> bool:
        """Whether every move of that game is still in this one's history."""
        moves = earlier.history.moves
        return self.code == earlier.code and self.history.moves[: len(moves)] == moves

    @property
    def size(self) -> str:
        return f"{self.history.puzzle.width}×{self.history.puzzle.height}"

    @property
    def title(self) -> str:
        kind = f"{self.size} {self.level.capitalize()}".strip()
        return f"Daily {self.day}, {kind}" if self.day else kind

    @property
    def state(self) -> str:
        placed, wanted = self.history.tally
        return f"{placed} of {counted(wanted, 'tent')} · {reading(self.seconds)}"


class Bookmark(NamedTuple):
    """The game last played, and whether it was left on the screen."""

    name: str
    is_open: bool = True


def _encode(game: Game) -> Document:
    document = game._asdict()
    history = document.pop("history")
    return document | {"moves": ";".join(history.moves), "done": history.done}


def _decode(document: Document) -> Game:
    code, moves = checked(document["code"], str), checked(document["moves"], str)
    done = checked(document["done"], int)
    return Game(
        code,
        replayed(from_code(code), tuple(moves.split(";")) if moves else (), done),
        checked(document["level"], str),
        checked(document["day"], str),
        checked_amount(document["seconds"]),
        tuple(checked(hint, str) for hint in checked(document["hints"], list)),
        checked(document["helped"], bool),
        checked(document["paused"], bool),
        checked_amount(document["played_at"]),
    )


def _advanced(here: Game, imported: Game) -> Game:
    """A game that was carried on elsewhere, with no help or time forgotten."""
    return imported._replace(
        seconds=max(here.seconds, imported.seconds),
        hints=max(imported.hints, here.hints, key=len),
        helped=here.helped or imported.helped,
    )


GAME = Kind("game", _encode, _decode, _advanced)
LEVEL: Kind[str] = Kind("level", lambda it: {"level": it}, lambda it: checked(it["level"], str))
"""Of each puzzle that this tab has begun, for Back to find once its game is gone."""
BOOKMARK = Kind(
    "bookmark",
    Bookmark._asdict,
    lambda it: Bookmark(checked(it["name"], str), checked(it["is_open"], bool)),
)


def fingerprint(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def unfinished(store: Store) -> list[tuple[str, Game]]:
    """Each game that was begun, by name, the latest first."""
    games = [(name, game) for name, game in store.read_all(GAME).items() if game.is_begun]
    return sorted(games, key=lambda named: -named[1].played_at)


class Slot:
    """Where this tab keeps the game it is playing.

    If another tab has moved in the same saved game, the next move here starts a copy of its own,
    so that both lines of play are kept.
    """

    def __init__(self, store: Store, tab_store: Store, random: Callable[[], float]) -> None:
        self._store, self._tab_store, self._random = store, tab_store, random
        self.name = ""
        self._saved: History | None = None

    def resume(self, code: str) -> Game | None:
        """The unfinished game of this puzzle: this tab's own if it has one, or else the latest."""
        games = self._store.read_all(GAME, fingerprint(code))
        own = self._tab_store.read(BOOKMARK) or Bookmark("")

        def preference(name: str) -> tuple[bool, bool, float]:
            return name == own.name, games[name].is_begun, games[name].played_at

        name = max((it for it in games if games[it].code == code), key=preference, default=None)
        if name is None:
            return None
        self._take(name)
        self._saved = games[name].history
        return games[name]

    def begin(self, game: Game) -> None:
        """Keep a new game. The last one goes only if it was never begun."""
        if last := self._tab_store.read(BOOKMARK):
            untouched = self._store.read(GAME, last.name)
            if untouched and not untouched.is_begun:
                self._store.remove(GAME, last.name)
        self.branch(game.code)
        self.save(game)
        self._tab_store.write(LEVEL, game.level, fingerprint(game.code))

    def level_of(self, code: str) -> str:
        return self._tab_store.read(LEVEL, fingerprint(code)) or ""

    def catch_up(self, game: Game) -> Game | None:
        """This game as another tab or an import has carried it on, if one has."""
        stored = self._store.read(GAME, self.name)
        if not (stored and stored.follows(game)):
            return None
        if stored.history == game.history and stored.seconds <= game.seconds:
            return None
        self._saved = stored.history
        return stored

    def _take(self, name: str) -> None:
        self.name, self._saved = name, None
        self._store.write(BOOKMARK, Bookmark(name))
        self._tab_store.write(BOOKMARK, Bookmark(name))

    def save(self, game: Game) -> None:
        stored = self._store.read(GAME, self.name)
        if self._differs(stored):
            if game.history == self._saved:
                return
            self.branch(game.code)
        elif stored and game.history == stored.history and game.seconds < stored.seconds:
            return  # An idle tab must not turn back the clock of the one in use.
        self._store.write(GAME, game, self.name)
        self._saved = game.history

    def finish(self, game: Game) -> None:
        if self._differs(self._store.read(GAME, self.name)):
            self.branch(game.code)
        self._store.remove(GAME, self.name)
        self._saved = None
        self._tab_store.write(GAME, game)

    def just_finished(self, code: str) -> Game | None:
        """The game of this puzzle, if this tab's last act was to win it."""
        game, own = self._tab_store.read(GAME), self._tab_store.read(BOOKMARK)
        if not (game and own and game.code == code):
            return None
        if self._store.read(GAME, own.name) is not None:
            return None
        self.name = own.name
        return game

    def _differs(self, stored: Game | None) -> bool:
        """Whether another tab has moved in this game, won it or discarded it."""
        return self._saved != (stored.history if stored else None)

    def branch(self, code: str) -> None:
        """Move to a name that nothing is saved under."""
        self._tab_store.remove(GAME)
        self._take(f"{fingerprint(code)}-{int(self._random() * 2**48):012x}")
