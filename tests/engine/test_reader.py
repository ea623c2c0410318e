"""Boards as people type them and spreadsheets save them."""

import os
import random
import subprocess
import sys
from contextlib import suppress

import pytest
from boards import board, brute_force, part_solved, random_puzzle

from tents import Position, PuzzleError, parse, read
from tents.formats.batch import entries
from tents.formats.puzzlink import to_link
from tents.formats.tatham import to_id

TEXT = """\
  2 0 1 0 2 1
2 . T . T . .
0 . . T . . .
2 . . . T . .
0 T . . . . .
2 . . . . T ."""
TOP, *ROWS = TEXT.splitlines()
PICTURE = "\n".join(row[2:] for row in ROWS)
PUZZLE = board(PICTURE, rows=[2, 0, 2, 0, 2], columns=[2, 0, 1, 0, 2, 1]).puzzle
BELOW = "\n".join([*ROWS, TOP])
RIGHT = "\n".join([TOP, *(f"{row[2:]} {row[0]}" for row in ROWS)])
CSV = TEXT[1:].replace(" ", ",").replace(".", "")
TABS = CSV.replace(",", "\t")
PUZZLEKIT = "5 6\n2 0 1 0 2 1\n2 0 2 0 2\n" + PICTURE.replace("T", "x").replace(".", "-")


def each_line(text, change):
    return "\n".join(map(change, text.splitlines()))


EVERYDAY = {
    "as written": TEXT,
    "lower case": TEXT.lower(),
    "hyphens": TEXT.replace(".", "-"),
    "underscores": TEXT.replace(".", "_"),
    "cells run together": "\n".join([TOP, *(row[:2] + row[2:].replace(" ", "") for row in ROWS)]),
    "no spaces": TEXT.replace(" ", ""),
    "autocorrected": TEXT.replace(" ", "").replace("...", "…").replace("2", "２"),
    "hard spaces": TEXT.replace(" ", "\xa0"),
    "tabs": TEXT.replace(" ", "\t"),
    "double tabs": TEXT.replace(" ", "\t\t"),
    "one tab": each_line(TEXT, lambda line: f"{line[0]}\t{line[2:]}"),
    "no leading spaces": each_line(TEXT, str.strip),
    "numbers below": BELOW,
    "numbers above and below": f"{TEXT}\n{TOP}",
    "numbers on the right": RIGHT,
    "size": f"5 6\n{TEXT}",
    "size, numbers below": f"5 6\n{BELOW}",
    "puzzlekit": PUZZLEKIT,
    "puzzlekit with tabs": PUZZLEKIT.replace(" ", "\t"),
    "commas": CSV,
    "semicolons": CSV.replace(",", ";"),
    "spreadsheet": TABS,
    "spreadsheet, stripped": TABS.strip(),
    "spreadsheet, lines trimmed": each_line(TABS, str.rstrip),
    "spreadsheet, with a margin": each_line(TABS, "\t{}".format),
    "CSV with dots": TEXT[1:].replace(" ", ","),
    "CSV with no corner": CSV[1:],
    "CSV quoted": each_line(CSV, lambda line: '"' + line.replace(",", '","') + '"'),
    "CSV with spaces": CSV.replace(",", ", "),
    "CSV with decimals": CSV.replace("2", "2.0"),
    "CSV with spare fields": each_line(CSV, "{},".format) + "\n,,,,,,,",
    "CSV with a size": f"5,6,,,,,\n{CSV}",
    "CSV with details": f"sep=,\nPuzzle,12,,,,,\n,,,,,,\n{CSV}",
}
WRAPPINGS = [
    "{}",
    "\ufeff{}\r\n",
    "\n\n{}\n  \n\n",
    "Sunday's tents, no. 12 (6x5)\n{}",
    "A 6x5 puzzle - easy\n\n{}",
    "# from 1/2/2027, see 8x8de#3\n{}\n# the end",
    "2027-01-02\n{}",
    "6x5\n{}",
    "1/2/2027\n{}",
    "```\n{}\n```",
    to_link(PUZZLE) + "\n{}",
]


@pytest.mark.parametrize("name", EVERYDAY)
def test_everyday_forms_give_the_same_puzzle(name):
    text = EVERYDAY[name]
    for wrapping in WRAPPINGS:
        assert parse(wrapping.format(text)) == PUZZLE, wrapping
    for line_end in ("\r\n", "\r", " \n", "\n\n"):
        assert parse(text.replace("\n", line_end)) == PUZZLE, line_end


def test_the_plain_text_form_lines_up():
    assert str(PUZZLE) == TEXT
    position = board("A T ~\n. . .", rows=[10, None], columns=[1, 12, 0])
    assert str(position).splitlines() == ["    1 12  0", "10  A  T  ~", " ?  .  .  ."]


def test_read_keeps_marks_and_parse_leaves_them():
    position = board("A T ~", rows=[1], columns=[1, None, 0])
    assert read("1 ? 0\n1 A T ~") == read(",1,,0\n1,A,T,~") == position
    assert parse("1 ? 0\n1 A T ~") == position.puzzle


def laid_out(position, rng, separators=" \t,;"):
    """A position in a random layout, with nothing left out that is needed to read it."""
    table = [line.split() for line in str(position).splitlines()]
    table[0].insert(0, "")
    if rng.random() < 0.5:
        table.append(table.pop(0))
    if rng.random() < 0.5:
        table = [[*fields[1:], fields[0]] for fields in table]
    separator = rng.choice(separators)
    text = "\n".join(map(separator.join, table))
    return text if separator == " " or rng.random() < 0.3 else text.replace(".", "")


def random_positions(rng, count):
    for _ in range(count):
        puzzle = random_puzzle(rng, most_trees=4)
        marked = part_solved(rng, puzzle, min(brute_force(puzzle), key=sorted))
        yield marked if rng.random() < 0.3 else Position(puzzle)


def test_every_layout_of_any_position_reads_back():
    rng = random.Random(2)
    for position in random_positions(rng, 400):
        text = laid_out(position, rng)
        assert read(text) == position, text


def test_blanks_for_missing_numbers_are_read_right_or_refused():
    rng = random.Random(3)
    exact = 0
    for position in random_positions(rng, 400):
        text = laid_out(position, rng, separators="\t,;").replace("?", "")
        with suppress(PuzzleError):
            found = read(text)
            exact += found == position
            # A blank edge may be left out, but only where no tent can go.
            assert found.trees.bit_count() == position.trees.bit_count(), text
            assert len(brute_force(found.puzzle)) == len(brute_force(position.puzzle)), text
    assert exact > 300


@pytest.mark.parametrize("text", [TEXT, BELOW, RIGHT, CSV, PUZZLEKIT])
@pytest.mark.parametrize("slip", ["Y", "#", "oops", "é"])
def test_a_slip_anywhere_is_never_passed_over(text, slip):
    for at, character in enumerate(text):
        if character in "0125.T-x":
            with pytest.raises(PuzzleError):
                parse(text[:at] + slip + text[at + 1 :])
                pytest.fail(text[:at] + slip + text[at + 1 :])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("hello", "no board.* text. It starts 'hello'"),
        ("\x1b[2J<b>", r"starts '\\x1b\[2J<b>'"),
        (" " * 1_000_001, "over 1 MB"),
        ("1\n" * 100_000, "100,000 lines"),
        ("0 " * 51 + "\n0" + " ." * 51, "from 1 to 50"),
        ("0\n" + "0 .\n" * 51, "from 1 to 50"),
        (TEXT.replace("0 T", "0 t"), r"Line 5, column 1: .* both 'T' \(line 2\) and 't'"),
        (TEXT.replace("0 T .", "0 T x"), "Line 5, column 2: .* both 'T'"),
        (TEXT.replace("0 T .", "0 T Y"), "Line 5, column 2: 'Y'"),
        (TEXT.replace("0 T .", "0 T"), "Line 5: this row has 5 cells, but the board is 6 wide"),
        (TEXT.replace("0 T", "T"), "Line 5: this row has no number"),
        (TEXT.replace("0 T", "999 T"), "Line 5: .* too large"),
        (TEXT.replace("2 1", "2"), "Line 1: there are 5 column numbers for 6 columns"),
        (TEXT.replace("2 1", "- 1"), r"Line 1: .* \? if it is missing, not '-'"),
        (TEXT.replace("2 1", "2 l"), "Line 1: .* not 'l'"),
        (TEXT.replace("0 T . . . . .", "T . . . . . 0"), "Line 5: .* other end"),
        ("\n".join(ROWS), "column numbers are missing"),
        (PICTURE, "Line 1: this row has no number"),
        (f"6 5\n{TEXT}", "Line 1: this gives a board 6 high and 5 wide"),
        (f"1 2 3 4 5 6\n{TEXT}", "Line 2: either this or line 1"),
        (f"{TEXT}\n1 2 3 4 5 6", "Line 7: these column numbers differ"),
        (f"{TEXT}\n\n{TEXT}", "Line 8: .* one puzzle at a time"),
        (f"{CSV}\n\n{CSV}", "Line 8"),
        (f"0 0\n0 . .\n{TEXT}", "Line 2: this row is outside the board"),
        (f"2:_c,0,1,1,0\n{TEXT}", "Line 1: this link and the board are different"),
        (PUZZLEKIT.rpartition("\n")[0], "the rows make one 4 high"),
        (CSV.replace("0,T", "0,Y"), "Line 5, column 2: 'Y'"),
        (CSV.replace(",2,0,1", ",2,n/a,1"), "Line 1, column 3: a column number .* 'n/a'"),
        (CSV.replace("\n0,T", "\n,,,,,,\n0,T"), "Line 5: this row is blank"),
        (",0,0,\n1,,T,", "Line 1, column 4: this column is blank"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text_says_what_is_wrong_and_where(text, message):
    with pytest.raises(PuzzleError, match=message):
        parse(text)


def test_fuzzing_gives_a_puzzle_or_a_puzzle_error():
    rng = random.Random(4)
    samples = [*EVERYDAY.values(), *[to_link(PUZZLE), to_id(PUZZLE)] * 8]
    pieces = [*'0123456789Ttxa~.-_?,;:/#%"z \t\n\r\0²٣\ud800', "", "", "99999", "tents/"]
    for _ in range(4000):
        text = rng.choice(samples)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(pieces) + text[at + rng.choice([0, 1, 1, 9, 99]) :]
        with suppress(PuzzleError):
            position = read(text)
            assert read(str(position)) == position
            assert parse(to_link(position.puzzle)) == position.puzzle


def test_a_batch_is_links_one_a_line_or_boards_between_blank_lines():
    link = to_link(PUZZLE)
    assert entries(f"# two\n{link}\n\noops\n#/play/1/1/00\n") == [
        (2, link),
        (4, "oops"),
        (5, "#/play/1/1/00"),
    ]
    assert entries(f"{link}\noops") == [(1, link), (2, "oops")]
    assert entries(f"{TEXT}\n\n\n{RIGHT}\n") == [(1, TEXT), (9, RIGHT)]


@pytest.mark.parametrize(
    "text",
    [
        to_link(PUZZLE),
        f"Title\n{to_link(PUZZLE)}",
        f"{to_link(PUZZLE)[:-4]}\n6291",
        f"1/2/2027\n{to_link(PUZZLE)}\n{TEXT}",
        f"Title\n\n{TEXT}",
        f"Title\n\n{TEXT}Y",
        f"{TEXT}\n\n2 . Y",
        "oops",
    ],
)
def test_one_puzzle_is_no_batch_even_with_a_slip(text):
    assert entries(text) == []


def test_the_puzzle_code_loads_nothing_heavy():
    script = "import sys, tents.formats.puzzlink; print(*sys.modules)"
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    loaded = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    heavy = {"tents.search", "tents.hinter", "tents.generator", "tents.formats.reader"}
    assert "tents.puzzle" in loaded.split()
    assert not heavy.intersection(loaded.split())
