# SPDX-License-Identifier: GPL-3.0-or-later
import os
import subprocess

import pytest


@pytest.fixture
def cli(tmp_path):
    """Runs tallage-cli with no display, and with the XDG folders under tmp_path."""

    def run(*arguments, env=None, **options):
        folders = {
            f"XDG_{name.upper()}_HOME": str(tmp_path / name) for name in ("data", "state", "cache")
        }
        return subprocess.run(
            [os.environ["TALLAGE_CLI"], *arguments],
            env={**os.environ, "DISPLAY": "", **folders, **(env or {})},
            encoding="utf-8",
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": tmp_path, **options},
        )

    return run
