"""The browser's files and promises, as types."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from tents_web.browser.elements import Event, Field
from tents_web.browser.scope import Scope


class Promise(Protocol):
    def then(self, done: Callable[[Any], object], failed: Callable[[Any], object], /) -> object: ...


class File(Protocol):
    name: str
    type: str
    size: int

    def slice(self, start: int, end: int, /) -> File: ...
    def arrayBuffer(self) -> Promise: ...


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Files(Protocol):
    length: int

    def item(self, index: int, /) -> File: ...


class Transferred(Protocol):
    """What was pasted or dropped."""

    files: Files

    def getData(self, kind: str, /) -> str: ...


class TransferEvent(Event, Protocol):
    clipboardData: Transferred
    dataTransfer: Transferred


class _Picker(Field, Protocol):
    files: Files


class _PickerEvent(Event, Protocol):
    @property
    def target(self) -> _Picker: ...


def first_of(files: Files) -> File | None:
    """Compare the result with `None`: to Python, an empty file is false."""
    return files.item(0) if files.length else None


def on_file_chosen(scope: Scope, picker: Field, handler: Callable[[File], object]) -> None:
    def changed(event: _PickerEvent) -> None:
        file = first_of(event.target.files)
        picker.value = ""  # Or choosing the same file again would be no change.
        if file is not None:
            handler(file)

    scope.on(picker, "change", changed)


def is_heic(file: File) -> bool:
    """By its name too, since Windows gives such a file no media type."""
    return file.type in ("image/heic", "image/heif") or file.name.lower().endswith(
        (".heic", ".heif")
    )
