"""The `--language` option, for the commands that print the engine's sentences."""

import click

from tents.language import ENGLISH
from tents.wording.languages import known_language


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
