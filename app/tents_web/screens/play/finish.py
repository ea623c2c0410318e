"""A win: its record, its celebration, and the way on to the next puzzle."""

from __future__ import annotations

from collections.abc import Callable
from random import random
from typing import TYPE_CHECKING

from tents.wording.titles import TITLES
from tents_web.browser import offline
from tents_web.browser.dealing import Dealer
from tents_web.browser.dom import add, prefers_stillness
from tents_web.browser.tasks import TaskRunner
from tents_web.model.game.deck import CHOICE, Choice
from tents_web.model.game.records import (
    DAILY_WIN,
    WIN,
    Win,
    as_win,
    record,
    standing,
    verdict,
    was_won,
    win_name,
    wins_like,
)
from tents_web.model.game.session import Message

if TYPE_CHECKING:
    from tents_web.screens.play.screen import Play

CONFETTI = 28
REPEAT = Message("You have finished this one before, so it sets no best time.")


class Finish:
    def __init__(self, play: Play) -> None:
        self._play, self._store = play, play.app.store
        self._was_solved = play.session.is_solved
        self._dealer = Dealer(play.app, play.scope, self._say)
        self._tasks = TaskRunner(play.scope, lambda is_busy: None)
        self._review_in = play.scope.timer(self._review)
        self.actions: dict[str, Callable[[], object]] = {"next": self._next}
        game = play.session.game
        if play.session.is_solved:
            self._recall_win()
        elif game.helped and not game.is_begun and was_won(self._store, game):
            play.session.message = REPEAT
        self._offer_result()

    def refresh(self) -> None:
        play, is_solved = self._play, self._play.session.is_solved
        if is_solved and not self._was_solved:
            self._celebrate()
        if self._was_solved and not is_solved:
            self._dealer.withdraw()
        self._was_solved = is_solved
        play.fields.show("[data-action=next]", is_solved)
        play.fields.show(".techniques", is_solved)

    def _recall_win(self) -> None:
        game, store = self._play.session.game, self._store
        win = store.read(WIN, win_name(game, self._play.slot.name)) or store.read(
            DAILY_WIN, game.day
        )
        self._tell(win or as_win(game))

    def _tell(self, win: Win, is_again: bool = False) -> None:
        session = self._play.session
        among = standing(wins_like(self._store, session.game))
        session.message = Message(verdict(win, among, is_again), "good")
        self._play.find(".techniques").replaceChildren()
        self._review_in(0.9)

    def _offer_result(self) -> None:
        day = self._play.session.game.day
        self._play.fields.show(
            "[data-action=result]", bool(day and self._store.read(DAILY_WIN, day))
        )

    def _celebrate(self) -> None:
        play = self._play
        game = play.session.game
        play.slot.finish(game)
        win = record(self._store, game, play.slot.name)
        self._tell(win, is_again=win != as_win(game))
        self._offer_result()
        offline.keep_storage()
        if play.board.view.is_zoomed:
            play.board.toggle_zoom()
        if not prefers_stillness():
            play.find(".confetti").innerHTML = "".join(
                f'<i style="--x:{random():.2f};--y:{random():.2f}"></i>' for _ in range(CONFETTI)
            )

    def _review(self) -> None:
        from tents_web.model.game.coach import techniques_needed

        self._tasks.run(techniques_needed, self._play.session.history.puzzle, then=self._list)

    def _list(self, needed: set[str]) -> None:
        hinted = set(self._play.session.game.hints)
        place = self._play.find(".techniques")
        place.replaceChildren()
        for heading, techniques in ("It needed", needed), ("You took hints for", hinted):
            if slugs := [slug for slug in TITLES if slug in techniques and slug != "reveal"]:
                add(group := add(place, "div"), "h2", heading)
                items = add(group, "ul")
                for slug in slugs:
                    add(add(items, "li"), "a", TITLES[slug], href=f"#/learn/{slug}")

    def _next(self) -> None:
        game = self._play.session.game
        if game.day and self._is_todays_daily_waiting():
            self._play.app.go("#/daily")
            return
        puzzle = game.history.puzzle
        like_this = Choice(puzzle.width, puzzle.height, game.level) if game.level else None
        self._dealer.start(like_this or self._store.read(CHOICE) or Choice(8, 8, "easy"))

    def _is_todays_daily_waiting(self) -> bool:
        from tents_web.browser.today import today

        return self._store.read(DAILY_WIN, str(today())) is None

    def _say(self, text: str) -> None:
        self._play.session.message = Message(text)
        self._play.refresh()
