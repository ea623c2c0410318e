"""With --language, no sentence of a result is left in English."""

import re

import pytest
from click.testing import CliRunner

from tents.language import ENGLISH, languages
from tents_cli.main import main

CODE = "6/5/20102120202i146291"
SEVERAL = "1 0 1\n1 A . .\n0 T . T\n1 . . A"
WRONG_MARK = "0 0 1\n1 A T ."
HEART = ".TT.TT.\nT..T..T\nT.....T\n.T...T.\n..T.T..\n...T..."
COMMANDS = [
    ["solve", CODE],
    ["solve", SEVERAL],
    ["solve", WRONG_MARK],
    ["solve", "10/10/212214040432123031323327302ce33434211b20"],
    ["solve", "10/10/40131222233213214031l651020122d47661d0223"],
    ["explain", CODE],
    ["explain", "1 0 1\n1 . . .\n0 T . T\n1 . . ."],
    ["explain", "0 0 1\n1 . T A"],
    ["grade", CODE],
    ["grade", SEVERAL],
    ["compose", HEART],
]


def word_pairs(arguments, language):
    """Languages share the odd word, but not two in a row. Boards and codes have no words."""
    text = CliRunner().invoke(main, [*arguments, "--language", language]).stdout
    text = re.sub("`.*?`", "", text, flags=re.DOTALL)  # A command is the same in any language.
    return set(re.findall(r"\b(?=([A-Za-z][a-z]+ [a-z]{2,})\b)", " ".join(text.split())))


@pytest.mark.parametrize("language", sorted(set(languages()) - {ENGLISH}))
def test_no_result_keeps_an_english_sentence(language):
    for arguments in COMMANDS:
        english = word_pairs(arguments, ENGLISH)
        assert english, arguments
        assert not english & word_pairs(arguments, language), arguments
