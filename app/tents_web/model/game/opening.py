"""Which game a puzzle's address leads to."""

from __future__ import annotations

from tents.bank import Bank
from tents.formats.puzzlink import to_code
from tents.puzzle import Position, Puzzle
from tents_web.model.game.deck import level_in
from tents_web.model.game.records import Win, daily_win, was_won
from tents_web.model.game.saves import Game, Slot
from tents_web.model.marking.history import History
from tents_web.model.marking.marks import Marks
from tents_web.model.store import Store


def game_for(
    store: Store, slot: Slot, bank: Bank, puzzle: Puzzle, day: str = "", is_reload: bool = False
) -> Game:
    """The game just won, the one left unfinished, a daily as it was solved, or else a new one."""
    code = to_code(puzzle)
    won = slot.just_finished(code) if is_reload or day else None
    if won and day in ("", won.day):
        return won
    if game := slot.resume(code):
        return game._replace(day=day or game.day)
    game = Game(code, History(puzzle), slot.level_of(code) or level_in(bank, puzzle), day)
    if day and (win := daily_win(store, game)):
        slot.branch(code)
        return _as_solved(game, win)
    # Having seen the answer is help, so a second solve sets no best time.
    game = game._replace(helped=was_won(store, game))
    slot.begin(game)
    return game


def _as_solved(game: Game, win: Win) -> Game:
    from tents.search import solutions

    (tents,) = solutions(Position(game.history.puzzle))
    return game._replace(history=game.history.moved(Marks(tents)), seconds=win.seconds, helped=True)
