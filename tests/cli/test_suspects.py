import json

from click.testing import CliRunner

from tents_cli.main import main

SWAPPED = "10/10/212214040432123031323327302ce33434211b20"
ORIGINAL = "10/10/221214040432123031323327302ce33434211b20"
SUSPICION = "The numbers of columns 2 and 3 may be swapped."


def solve(*arguments):
    return CliRunner().invoke(main, ["solve", *arguments]).stdout


def test_the_slip_leads_and_each_suspect_comes_with_its_corrected_puzzle():
    output = solve(SWAPPED)
    assert output.startswith(f"No solution.\n{SUSPICION}")
    assert f" 1. {SUSPICION}\n    {ORIGINAL}\n 2. The tree" in output


def test_a_lone_suspect_is_said_once():
    output = solve("10/10/40131222233213214031l651020122d47661d0223")
    assert output.count("may belong") == 1
    assert solve(output.split()[-1]).startswith("One solution.")


def test_the_suspects_are_in_the_json():
    suspects = json.loads(solve(SWAPPED, "--json"))["suspects"]
    assert suspects[0] == {"text": SUSPICION, "code": ORIGINAL}
