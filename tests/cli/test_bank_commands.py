import json

import pytest
from click.testing import CliRunner

from tents.bank import BANK_PLAN, EXPERT_PLAN
from tents_cli.main import main


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def small_banks(monkeypatch):
    for category in BANK_PLAN:
        monkeypatch.setitem(BANK_PLAN, category, 1)
    for category in EXPERT_PLAN:
        monkeypatch.setitem(EXPERT_PLAN, category, int(category.size in (12, 20)))


def test_the_shipped_banks_are_sound():
    result = run("verify")
    assert result.exit_code == 0, result.output
    assert result.stdout.startswith("All 1,440 puzzles have one solution")
    assert "All 480 Experts have one solution" in result.stdout


def test_a_new_bank_verifies_until_it_is_spoilt(tmp_path, small_banks):
    file = tmp_path / "new.json"
    assert run("bank", file, "--seed", 3).exit_code == 0
    assert run("verify", file).exit_code == 0

    document = json.loads(file.read_text())
    document["bank"]["8"]["hard"] = document["bank"]["8"]["easy"]
    file.write_text(json.dumps(document))
    result = run("verify", file)
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "8×8 hard number 1: it repeats 8×8 easy number 1.",
        "8×8 hard number 1: it is easy.",
    ]


def test_a_new_bank_of_experts_verifies(tmp_path, small_banks):
    file = tmp_path / "experts.json"
    assert run("bank", file, "--seed", 3, "--expert").exit_code == 0
    assert run("verify", file).stdout.startswith("All 2 Experts have one solution")


def test_a_file_is_never_overwritten(tmp_path):
    file = tmp_path / "puzzles.json"
    file.write_text("precious")
    result = run("bank", file, "--seed", 1)
    assert (result.exit_code, file.read_text()) == (2, "precious")
    assert "never overwritten" in result.stderr


def test_a_missing_folder_is_refused_before_the_work(tmp_path):
    result = run("bank", tmp_path / "nowhere" / "new.json", "--seed", 1)
    assert result.exit_code == 2
    assert "not a folder" in result.stderr


@pytest.mark.parametrize(
    "data", [b"", b"\xff\x00\x80", b"[" * 100_000], ids=["empty", "binary", "deep"]
)
def test_what_is_not_json_is_bad_input(tmp_path, data):
    file = tmp_path / "bank.json"
    file.write_bytes(data)
    result = run("verify", file)
    assert result.exit_code == 2
    assert "not JSON" in result.stderr
