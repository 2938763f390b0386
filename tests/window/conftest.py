# SPDX-License-Identifier: GPL-3.0-or-later

from contextlib import ExitStack

import pytest

from driver import App, Desktop


@pytest.fixture(scope="session")
def desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def new_app(desktop, tmp_path_factory):
    """Makes an App with folders of its own, not yet started. One can run at a time."""
    with ExitStack() as apps:
        yield lambda **options: apps.enter_context(
            App(desktop, tmp_path_factory.mktemp("home"), **options)
        )


@pytest.fixture
def start(new_app):
    """Makes an App and starts it, on a game if one is given."""
    return lambda game=None, **options: new_app(**options).start(game)
