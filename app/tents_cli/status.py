"""The exit codes. Scripts depend on them."""

from enum import IntEnum

import click


class Status(IntEnum):
    OK = 0
    NO_SOLUTION = 1
    BAD_INPUT = 2
    SEVERAL = 3
    UNDECIDED = 4
    FAILED = 5
    # What a shell reports for a program ended by SIGINT and by SIGPIPE.
    INTERRUPTED = 130
    PIPE_CLOSED = 141


WORST_FIRST = (Status.BAD_INPUT, Status.UNDECIDED, Status.NO_SOLUTION, Status.SEVERAL, Status.OK)
"""A batch exits with the first of these that any of its puzzles had."""


class Failure(click.ClickException):
    """The request was sound, but this computer could not carry it out."""

    exit_code = Status.FAILED
