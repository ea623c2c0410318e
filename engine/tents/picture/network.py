"""The small neural network that reads a number. benchmarks/train_digits.py makes its weights."""

from __future__ import annotations

import struct
from functools import cache
from itertools import compress, pairwise
from math import exp
from operator import mul
from pathlib import Path

from tents.picture.planes import as_number

WIDTH, HEIGHT = 20, 16
"""The size of what the network sees."""

NUMBERS = range(16)
QUESTION_MARK, OTHER = 16, 17
"""Its answers: each number that a line of 30 can have, and two more."""

LAYERS = (WIDTH * HEIGHT, 160, 72, OTHER + 1)
ONE = 64
"""Weights and activations are whole numbers of 64ths."""

WEIGHTS = Path(__file__).with_name("digits.bin")
"""For each layer, a row for each input and one for the bias: a byte for each output, plus 128."""


def classify(ink: bytes) -> list[float]:
    """How likely each answer is, for pixels that run from 0 (paper) to `ONE` (ink)."""
    values = list(ink)
    for rows, bias, outputs in _layers():
        total = sum(map(mul, compress(rows, values), filter(None, values)), bias)
        lanes = struct.unpack(f"<{outputs}I", total.to_bytes(4 * outputs, "little"))
        sums = [lane - (1 << 31) for lane in lanes]
        values = [value // ONE if value > 0 else 0 for value in sums]
    most = max(sums)
    odds = [exp((value - most) / ONE**2) for value in sums]
    whole = sum(odds)
    return [share / whole for share in odds]


@cache
def _layers() -> list[tuple[list[int], int, int]]:
    """Each row of weights as one integer, 32 bits to a weight, so one product serves a layer."""
    data, at = WEIGHTS.read_bytes(), 0
    layers = []
    for inputs, outputs in pairwise(LAYERS):
        ones = as_number(b"\1\0\0\0" * outputs)
        lanes = bytearray(4 * outputs)
        rows = []
        for _ in range(inputs + 1):
            lanes[::4] = data[at : at + outputs]
            rows.append(as_number(lanes) - 128 * ones)
            at += outputs
        layers.append((rows[:-1], rows[-1] * ONE + (ones << 31), outputs))
    return layers
