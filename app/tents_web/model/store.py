"""Versioned documents kept under prefixed keys, safe against full, blocked and damaged storage."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

FORMAT = 1
PREFIX = "tents:"
"""Every file opened from disk shares one storage, so our keys are marked as ours."""
DETOUR = "~"

T = TypeVar("T")
Document = dict[str, Any]
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)
_to_json = json.JSONEncoder(separators=(",", ":")).encode


class Backend(Protocol):
    """Text by key. Each method raises `OSError` when storage refuses."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> Iterable[str]: ...


class Kind(NamedTuple, Generic[T]):
    """One sort of document."""

    name: str
    encode: Callable[[T], Document]
    decode: Callable[[Document], T]
    """Checks the whole document, and raises one of `UNREADABLE` if any of it is wrong."""
    merge: Callable[[T, T], T] = lambda here, imported: here
    """What to keep when an import brings a document that is here already."""

    def load(self, document: Document) -> T:
        if document["format"] != FORMAT:
            raise ValueError("another format")
        return self.decode(document)

    def dump(self, value: T) -> Document:
        return {"format": FORMAT, **self.encode(value)}


def checked(value: object, kind: type[T]) -> T:
    """For decoders: the value, if it is of exactly this type."""
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def checked_amount(value: Any) -> float:
    """For decoders: a number of seconds, which JSON may hold with or without a fraction."""
    if not 0 <= value < 1e12:
        raise ValueError("out of range")
    return float(value)


class _Unsaved(NamedTuple):
    text: str | None
    replaces: str | None
    """What storage held at the time. If another tab has written since, its write stands."""


class Store:
    """A document that is damaged, or from a newer version, is never touched: ours goes beside it.

    What storage refuses is kept in memory, so that play goes on, and saved once there is room.
    """

    def __init__(self, backend: Backend, on_refusal: Callable[[], None] = lambda: None) -> None:
        self._backend = backend
        self._on_refusal = on_refusal
        self._has_refused = False
        self._unsaved: dict[str, _Unsaved] = {}
        self._latest: dict[str, tuple[str, Any]] = {}
        self.unreadable: set[str] = set()
        """The keys found so far that hold something this version cannot read."""

    def read(self, kind: Kind[T], name: str = "") -> T | None:
        return self._find(kind, name)[1]

    def write(self, kind: Kind[T], value: T, name: str = "") -> None:
        """Keep a value, which must be immutable."""
        text = _to_json(kind.dump(value))
        self._put(self._find(kind, name)[0], text)
        self._latest[kind.name] = text, value

    def remove(self, kind: Kind[Any], name: str = "") -> None:
        self._put(self._find(kind, name)[0], None)

    def read_all(self, kind: Kind[T], starting: str = "") -> dict[str, T]:
        """Every readable document of a kind whose name starts this way, by name."""
        prefix = f"{PREFIX}{kind.name}:"
        try:
            keys = {*self._backend.keys(), *self._unsaved}
        except OSError:
            keys = {*self._unsaved}
        wanted = prefix + starting
        names = {key[len(prefix) :].rstrip(DETOUR) for key in keys if key.startswith(wanted)}
        found = ((name, self.read(kind, name)) for name in sorted(names))
        return {name: value for name, value in found if value is not None}

    def _find(self, kind: Kind[T], name: str) -> tuple[str, T | None]:
        """The first key for this name that is free or readable, and what it holds."""
        key = f"{PREFIX}{kind.name}:{name}"
        while (text := self._get(key)) is not None:
            # A game is read before each save; remembering it spares decoding it on every move.
            latest = self._latest.get(kind.name)
            if latest and latest[0] == text:
                return key, latest[1]
            try:
                self._latest[kind.name] = text, kind.load(json.loads(text))
            except UNREADABLE:
                self.unreadable.add(key)
                key += DETOUR
        return key, None

    def _get(self, key: str) -> str | None:
        stored = self._stored(key)
        unsaved = self._unsaved.get(key)
        return unsaved.text if unsaved and unsaved.replaces == stored else stored

    def _stored(self, key: str) -> str | None:
        try:
            return self._backend.get(key)
        except OSError:
            return None

    def _put(self, key: str, text: str | None) -> None:
        self._unsaved.pop(key, None)
        if self._send(key, text):
            self._catch_up()
            return
        self._unsaved[key] = _Unsaved(text, self._stored(key))
        if not self._has_refused:
            self._has_refused = True
            self._on_refusal()

    def _catch_up(self) -> None:
        """Storage is taking writes, so offer it again what it refused."""
        for key, (text, replaces) in list(self._unsaved.items()):
            if replaces == self._stored(key) and not self._send(key, text):
                return
            del self._unsaved[key]

    def _send(self, key: str, text: str | None) -> bool:
        try:
            if text is None:
                self._backend.remove(key)
            else:
                self._backend.set(key, text)
        except OSError:
            return False
        return True
