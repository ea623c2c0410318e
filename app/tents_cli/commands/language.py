"""The `--language` option, for the commands that print the engine's sentences."""

from collections.abc import Callable
from typing import TypeVar

import click

from tents.language import ENGLISH, speaking
from tents.wording.languages import known_language

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def _checked(context: click.Context, option: click.Parameter, code: str) -> str:
    try:
        return known_language(code)
    except ValueError as error:
        raise click.BadParameter(str(error)) from error


language = click.option(
    "--language",
    default=ENGLISH,
    callback=_checked,
    metavar="CODE",
    help="The language of the sentences, such as nl. The default is en.",
)


def in_language(code: str, work: Callable[[_Item], _Result], item: _Item) -> _Result:
    """`work(item)` in this language. As a `partial`, it can go to another process."""
    with speaking(code):
        return work(item)
