# SPDX-License-Identifier: GPL-3.0-or-later
"""Compares every event's points with those of an independent engine."""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ["TALLAGE_REFERENCE_GAMES"]).resolve()
SUFFIX = ".expected.json"

names = sorted(path.name.removesuffix(SUFFIX) for path in FOLDER.glob(f"*{SUFFIX}"))


def payments(score):
    return [
        {id: points for id, points in event["points"].items() if points}
        for event in score["events"]
    ]


def test_the_folder_has_games():
    assert names


@pytest.mark.parametrize("name", names)
def test_game(cli, name):
    expected = json.loads(Path(FOLDER, name + SUFFIX).read_text())
    result = cli("score", Path(FOLDER, name + ".json"), "--json")
    assert (result.returncode, result.stderr) == (0, "")

    score = json.loads(result.stdout)
    assert payments(score) == payments(expected)
    assert (score["totals"], score["winners"]) == (expected["totals"], expected["winners"])
