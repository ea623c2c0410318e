"""Typing the numbers: which field each goes in, and where the focus goes next.

It reads what a field holds and not which key was pressed, since Android keyboards name no keys.
"""

from __future__ import annotations

import re

from tents.grid import Grid, Line
from tents_web.model.solver.draft import number_or_none

_SEPARATORS = ",; "


class NumberEntry:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.lines = sorted(grid.lines)
        """In the order that they are typed: along the top, then down the side."""
        self.at = 0
        """The field that should have the focus. It is one past the last when all are typed."""
        self._spare = ""
        """The separators that skip no field here, since the focus has moved on by itself."""

    def enter(self, at: int) -> None:
        """The focus has come to a field."""
        if at != self.at:
            self.at, self._spare = at, ""

    def read_field(self, text: str, is_insertion: bool) -> dict[Line, str]:
        """What each line's text becomes, now that the focused field holds this."""
        parts = re.findall(f"[{_SEPARATORS}]|[^{_SEPARATORS}]+", text)
        if not (
            is_insertion and all(it in _SEPARATORS or _is_number(it) for it in parts) and parts
        ):
            self._spare = ""
            return {self.lines[self.at]: text}
        typed = {}
        for part in parts:
            if part in _SEPARATORS:
                self.separate(part)
            elif self.at < len(self.lines):
                typed[line := self.lines[self.at]] = part
                self._spare = _SEPARATORS if is_complete(self.grid, line, part) else ""
                self.at += bool(self._spare)
        return typed

    def separate(self, separator: str = " ") -> None:
        """A comma, or a space, Tab or Enter: "2, 0, 1" fills three fields, and "2,,1" skips one."""
        if separator not in self._spare:
            self.move(1)
        self._spare = "" if separator == " " else " "

    def move(self, by: int) -> None:
        self.enter(max(0, min(self.at + by, len(self.lines))))

    def read_pasted(self, text: str) -> dict[Line, str]:
        """A list of numbers that fits the fields from the focused one on, spread over them."""
        numbers, lines = listed_numbers(text), self.lines[self.at :]
        if len(numbers) > len(lines):
            return {}
        self.move(len(numbers))
        return dict(zip(lines, numbers, strict=False))


def listed_numbers(text: str) -> list[str]:
    """The numbers of one row or one column of text, which is too little to be a whole puzzle."""
    rows = [re.split(r" *[,;\t] *| +", line.strip(" ")) for line in text.strip("\r\n").splitlines()]
    numbers = [number for row in rows for number in row]
    return numbers if len(rows) in (1, len(numbers)) and all(map(_is_number, numbers)) else []


def is_complete(grid: Grid, line: Line, text: str) -> bool:
    """Whether this is a number that no further digit could turn into one that the line can hold."""
    most = (grid.lines[line].bit_count() + 1) // 2
    number = number_or_none(text)
    return text == "?" or (number is not None and not 0 < number * 10 <= most)


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{0,2}|\?", text))
