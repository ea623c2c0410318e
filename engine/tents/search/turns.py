"""Conflict learning and local search, taking turns on what deduction leaves open.

Either may find a solution. Only the learner says that there are no more, so the result is exact.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from tents.grid import Cells
from tents.search.learning import Learner
from tents.search.links import Links
from tents.search.propagation import Conflict
from tents.search.repair import Repairer
from tents.stopping import ShouldStop, Stopped
from tents.techniques import Board

_REPAIRS_A_STEP = 8
_MANY=300
_HEAD=300
_HEAD2=300
_SLICE=1
_K=32
_NEAR=0
_FIRST=0
_HYB=0

def tent_sets(board: Board, should_stop: ShouldStop) -> Iterator[Cells]:
    links = Links(board)
    repairer = None
    found = []
    with suppress(Conflict):
        learner = Learner(*links.rules())
        while True:
            was=True
            for learning in _turns(len(links.choices), found, repairer):
                if should_stop():
                    raise Stopped
                if learning:
                    if _HYB and not was and not found:
                        learner._state.go_back(0); learner._favourites=repairer.state(); learner._fewest_undecided=2*learner._state.size
                    on = learner.advance()
                else:
                    repairer = repairer or Repairer(links)
                    on = repairer.advance(_REPAIRS_A_STEP)
                was=learning
                if on is not None:
                    tents = links.tents(on)
                    if not board.loose & ~tents and tents not in found:
                        break
            found.append(tents)
            LOG.append((learning, learner._steps, repairer and repairer._steps))
            yield board.tents | tents
            learner.demand(links.elsewhere(tents), on)
LOG=[]
def _turns(size, found, repairer):
    if found and repairer: yield from [False]*_NEAR
    if found: yield from [True]*_HEAD2
    elif size < _MANY: yield from [True]*_HEAD
    else: yield from [True]*_FIRST
    for r in count(1):
        yield from [True]*(size*r*(4 if found else 1)//_K+1)
        yield from [False]*int(size*_SLICE/8+1)
