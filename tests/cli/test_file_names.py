import json
import os

import pytest

from tests.support.command import run
from tests.support.randomized import SAMPLES

RECORD = SAMPLES / "laundry-format-1.json"


def test_replay_gives_a_file_name_back_as_given_in_json_and_escaped_in_a_story(tmp_path):
    file = tmp_path / "tab\t\u202a日本.json"
    file.write_bytes(RECORD.read_bytes())
    lines = run("replay", "--json", file, f"{file}.absent").stdout.splitlines()
    assert [json.loads(line)["file"] for line in lines] == [str(file), f"{file}.absent"]
    assert run("replay", file).stdout.startswith(f"{tmp_path}/tab\\t\\u202a日本.json\n")


def test_replay_answers_in_json_for_a_name_that_is_not_text():
    assert json.loads(run("replay", "--json", os.fsdecode(b"\xff.json")).stdout)["file"] == "\\udcff.json"


@pytest.mark.parametrize("command", [("print", "laundry", "--out"), ("play", "laundry", "--save")])
@pytest.mark.parametrize(("typed", "written"), [("~/game", "home/game"), ("~$draft", "~$draft")])
def test_a_tilde_is_the_home_folder_or_else_part_of_the_name(tmp_path, command, typed, written):
    (tmp_path / "home").mkdir()
    done = run(*command, typed, cwd=tmp_path, env=os.environ | {"HOME": str(tmp_path / "home")})
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / written).stat().st_size
