import json

from click.testing import CliRunner

import tents
from tents_cli.main import main

TREES = ". T . . . .\n. . . . T .\n. . . . . .\nT . . T . .\n. . . . . T\n"
TWO_SOLUTIONS = "  1 0 1\n1 . . .\n0 T . T\n1 . . .\n"


def run(*arguments, stdin=None):
    return CliRunner().invoke(main, list(arguments), stdin)


def test_trees_alone_become_a_puzzle_that_can_be_graded():
    made = run("compose", "--level", "easy", "--seed", "3", stdin=TREES)
    assert (made.exit_code, made.stderr) == (0, "")
    assert made.stdout.startswith("# 6x5 easy, seed 3\n")
    graded = run("grade", stdin=made.stdout)
    assert graded.exit_code == 0
    assert "This puzzle is Easy." in graded.stdout
    assert "1 × No tree beside it" in graded.stdout


def test_json_has_the_new_puzzle_and_its_solution():
    facts = json.loads(run("compose", "--level=easy", "--json", stdin=TREES).stdout)
    [solution] = tents.solve(tents.parse(facts["code"]))
    assert facts["solutions"] == [sorted(map(list, solution))]
    again = run("compose", "--level=easy", "--to=link", f"--seed={facts['seed']}", stdin=TREES)
    assert again.stdout == facts["link"] + "\n"


def test_a_missed_level_is_told_beside_the_puzzle():
    result = run("compose", "--level", "hard", "--to", "code", stdin="T . .\n. . .\n. . .\n")
    assert result.exit_code == 0
    assert result.stderr == "No Hard puzzle was found with these trees. This puzzle is Easy.\n"
    assert len(tents.solve(tents.parse(result.stdout))) == 1


def test_crowded_trees_are_named():
    drawing = "T T . . . .\nT . . . . T\n. . . . . .\n. . . . . .\n"
    result = run("compose", stdin=drawing)
    assert result.exit_code == 1
    assert "(1,1)" in result.stdout and "(2,6)" not in result.stdout
    assert [0, 0] in json.loads(run("compose", "--json", stdin=drawing).stdout)["cells"]


def test_numbers_are_counted_from_the_tents():
    result = run("compose", "--from-tents", stdin="A . .\nT . T\n. . A\n")
    assert (result.exit_code, result.stdout) == (0, TWO_SOLUTIONS)


def test_several_solutions_are_offered_a_change():
    for command in ("grade", "compose"):
        result = run(command, stdin=TWO_SOLUTIONS)
        assert result.exit_code == 3
        assert "Move the tree at" in result.stdout
        change = json.loads(run(command, "--json", stdin=TWO_SOLUTIONS).stdout)["change"]
        assert len(tents.solve(tents.parse(change["code"]))) == len(change["edits"]) == 1


def test_a_puzzle_with_no_solution_has_no_level():
    result = run("grade", "6/5/20102120203i146291", "--json")
    assert (result.exit_code, json.loads(result.stdout)["level"]) == (1, None)


def test_the_time_can_run_out():
    assert run("compose", "--timeout", "1e-9", stdin=TREES).exit_code == 4
