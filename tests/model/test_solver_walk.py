import random
from collections import Counter

from boards import board, brute_force, part_solved, random_puzzle
from fakes import MemoryStorage

from tents.formats.puzzlink import from_code
from tents.grid import Line, each
from tents.puzzle import Position
from tents_web.model.solver.desk import EXAMPLE
from tents_web.model.solver.draft import draft_of
from tents_web.model.solver.place import keep_place, place_in, reopened
from tents_web.model.solver.telling import tell_draft, tell_walk
from tents_web.model.solver.verdict import deduce, examine
from tents_web.model.solver.walk import Walk
from tents_web.model.store import Store


def explained(position):
    verdict = examine(position)
    return Walk(verdict, (position,)).extended(deduce(position, verdict, 999), is_over=True)


def rough_position(rng):
    """Part-solved, and now and then with a mistyped number or a wrong mark."""
    puzzle = random_puzzle(rng, missing=rng.choice([0, 0.6]))
    position = part_solved(rng, puzzle, min(brute_force(puzzle), key=sorted))
    if rng.random() < 0.4:
        position = Position(puzzle)
    if rng.random() < 0.2:
        return position._replace(puzzle=puzzle._replace(rows=(rng.randrange(3), *puzzle.rows[1:])))
    if position.open and rng.random() < 0.3:
        return position.marked(tents=rng.choice(list(each(position.open))))
    return position


def test_every_place_in_an_explanation_is_found_again():
    rng, storage, views = random.Random(5), MemoryStorage(), set()
    for position in Position(from_code(EXAMPLE)), *(rough_position(rng) for _ in range(40)):
        whole = explained(position)
        places = [whole.to(at) for at in range(len(whole.steps) + 2)]
        places += [it.replayed(2) for it in places if it.step and it.step.replay]
        for walk in *places, whole.answered(len(whole.verdict.solutions) // 2):
            keep_place(Store(storage), walk)
            again = reopened(position, place_in(Store(storage), position))
            assert (tell_walk(again), again.steps) == (tell_walk(walk), walk.steps)
            views.add(walk.view)
        if position.open:
            assert not place_in(Store(storage), position.marked(grass=position.open))
    assert views == {"step", "replay", "ending", "answer"}
    keep_place(Store(storage), None)
    assert not place_in(Store(storage), position)


def test_every_outcome_is_told_as_brute_force_has_it():
    rng, seen = random.Random(4), Counter()
    for _ in range(400):
        position = rough_position(rng)
        every = {position.grid.mask(it) for it in brute_force(position.puzzle)}
        agreeing = {it for it in every if not (position.tents & ~it or position.grass & it)}
        walk = explained(position)
        ending, answer = tell_walk(walk.to(999)), tell_walk(walk.answered())
        seen[ending.message.title] += 1
        if not agreeing:
            assert not walk.steps
            assert ending == answer
            assert answer.message.title == "No solution" + " with these marks" * bool(every)
            assert bool(answer.scene.crosses) == bool(every)
            continue
        last = walk.positions[-1]
        assert not any(last.tents & ~it or last.grass & it for it in agreeing)
        assert (ending.message.title == "Solved") == (len(agreeing) == 1)
        assert answer.scene.position.tents in agreeing
        for telling in ending, answer:
            assert ("only solution." in telling.message.text) == (len(every) == 1)
        if len(every) > 1:
            other = tell_walk(walk.answered(1)).scene.position.tents
            assert other in every
            assert answer.scene.highlights.changed == other ^ answer.scene.position.tents != 0
            assert ("Only solution 1" in answer.message.text) == (other not in agreeing)
    assert len(seen) == 4
    assert min(seen.values()) > 10


def test_the_steps_are_walked_back_and_forth():
    walk = explained(Position(from_code(EXAMPLE)))
    last = len(walk.steps)
    assert walk.to(last + 1).back() == walk.to(last)
    assert walk.to(3).answered().back() == walk.to(3)
    assert walk.to(1).back() == walk.to(0).back() == walk
    for at, step in enumerate(walk.steps, 1):
        scene, message = tell_walk(walk.to(at))
        assert scene.highlights.changed == walk.positions[at - 1].open ^ scene.position.open
        assert message.text.startswith(step.text)
        assert ("Solved" in message.text) == (at == last)


def test_a_what_if_is_replayed_in_ghosts_on_the_board_before_it():
    walk = explained(Position(from_code(EXAMPLE)))
    at, step = next(it for it in enumerate(walk.steps, 1) if it[1].replay)
    frame = start = walk.to(at)
    for told in step.replay:
        frame = frame.replayed(1)
        scene, message = tell_walk(frame)
        assert (scene.position, message.text) == (walk.positions[at - 1], told.text)
        assert scene.highlights.ghost_tents | scene.highlights.ghost_grass
        assert scene.highlights.clash == (told is step.replay[-1])
    assert frame.replayed(1) == start.replayed(1).replayed(-1) == start


def test_a_number_too_big_for_its_line_shows_while_typing():
    scene, message = tell_draft(draft_of(board("T . .\n. . .", rows=[3, None])))
    assert scene.faults.lines == {Line("row", 0)}
    assert message.text == "Row 1 needs 3 tents, but has room for only 1."
