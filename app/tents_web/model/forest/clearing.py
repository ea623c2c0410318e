"""Play at one campsite: the tents, what is said about them, and the save."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tents.grid import Cell, Cells
from tents.matching import Matching
from tents.puzzle import Position
from tents.rules import Fault, LineOver, SharedTree, TouchingTents, faults, is_solved
from tents_web.model.forest import words
from tents_web.model.forest.camps import Camp
from tents_web.model.forest.saves import PITCH, Pitch
from tents_web.model.scene import Scene, fault_marks
from tents_web.model.store import Store


class Remark(NamedTuple):
    scene: Scene
    text: str = ""
    tone: Literal["plain", "tally", "mistake", "pairs", "solved"] = "plain"
    pairs: str = ""


class Clearing:
    def __init__(self, camp: Camp, store: Store) -> None:
        self.camp, self._store = camp, store
        self.position = self._opening = camp.opening()
        self.patches: Cells = self._opening.open | self._opening.tents
        self.is_lit = self.shows_pairs = False
        self._earlier: list[Position] = []
        self.load()

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def load(self) -> None:
        """Take up what the store holds, which another tab may have changed."""
        if pitch := self._store.read(PITCH, self.camp.slug):
            position = self._opening._replace(tents=pitch.tents & self.patches)
            if position != self.position:
                self.position, self._earlier = position, []
            self.is_lit |= pitch.is_lit

    def toggle(self, cell: Cell) -> None:
        patch = self.position.grid.bit(cell) & self.patches
        self._move(self.position._replace(tents=self.position.tents ^ patch))

    def reset(self) -> None:
        self._move(self._opening)
        self.shows_pairs = False

    def undo(self) -> None:
        if self._earlier:
            self._stand(self._earlier.pop())

    def toggle_pairs(self) -> None:
        self.shows_pairs = not self.shows_pairs

    def remark(self) -> Remark:
        position = self.position
        scene = Scene(position, sprigs=position.grass, lit=is_solved(position))
        if self.shows_pairs:
            return self._pairs(scene)
        if scene.lit:
            return Remark(scene, f"Solved! {self.camp.praise}", "solved")
        if position == self._opening:
            # What is wrong with a layout found standing is the visitor's to discover.
            return Remark(scene)
        if found := faults(position):
            fault = self._freshest(found)
            scene = scene._replace(faults=fault_marks(position, [fault]))
            return Remark(scene, words.mistake(position, fault), "mistake")
        return Remark(scene, words.tally(position), "tally")

    def _pairs(self, scene: Scene) -> Remark:
        position = self.position
        matching = Matching(position.grid, position.tents, position.trees)
        found = faults(position)
        shown: list[Fault] = [fault for fault in found if isinstance(fault, SharedTree)]
        text = words.findings(position, matching)
        if beyond_pairing := [it for it in found if isinstance(it, TouchingTents | LineOver)]:
            shown.append(fault := self._freshest([*beyond_pairing]))
            text = f"{words.mistake(position, fault)} {text}"
        links = frozenset((tree, tent) for tent, tree in matching.pairs())
        scene = scene._replace(links=links, faults=fault_marks(position, shown))
        return Remark(scene, text, "pairs", words.pairs(matching))

    def _freshest(self, found: list[Fault]) -> Fault:
        """One mistake at a time is enough: the one just made, if there is one."""
        known = faults(self._earlier[-1]) if self._earlier else []
        return next((fault for fault in found if fault not in known), found[0])

    def _move(self, position: Position) -> None:
        if position != self.position:
            self._earlier.append(self.position)
            self._stand(position)

    def _stand(self, position: Position) -> None:
        self.position = position
        if is_solved(position):
            self.is_lit, self.shows_pairs = True, False
        saved = self._store.read(PITCH, self.camp.slug)
        self.is_lit |= bool(saved and saved.is_lit)
        self._store.write(PITCH, Pitch(position.tents, self.is_lit), self.camp.slug)
