# SPDX-License-Identifier: GPL-3.0-or-later

"""No point is lost to a kill, a full disk, another program or a bad file."""

import fcntl
import json
import os
import random
import re
import resource
import shutil
import signal
import time
from pathlib import Path

import pytest

from driver import make_game, wait_until

KILLS = int(os.environ.get("TALLAGE_TEST_KILLS", "20"))
ID = "11111111-2222-4333-8444-555555555555"


def entry(points):
    return {"kind": "points", "counts": {"red": points}}


def keys_for(*points):
    return " ".join(f"1 p {' '.join(str(number))} Return" for number in points)


def points_in(path):
    return [event["counts"]["red"] for event in json.loads(path.read_bytes())["events"]]


def wait_for_total(app, total):
    app.find(re.compile(f"^Anna, {total} points?,"))


def partial_file(app):
    """Where a save is written before it gets its name."""
    return app.games_folder / f".tallage-{os.getuid()}.part"


@pytest.fixture
def app(start):
    return start(make_game(2, [entry(1)], id=ID))


@pytest.fixture
def file(app):
    return app.games_folder / f"{ID}.tallage"


def test_kills_while_entries_are_made(app, file):
    rand = random.Random(7)
    held = [1]

    for _ in range(KILLS):
        typed = [rand.randint(1, 99) for _ in range(4)]
        typist = app.desktop.spawn("xdotool", "key", "--delay", "8", *keys_for(*typed).split())
        wait_until(lambda: len(points_in(file)) > len(held), "the first save")
        # Half the kills go for the middle of a save, which takes a moment that chance would miss.
        deadline = time.monotonic() + rand.uniform(0, 0.15)
        during_save = rand.random() < 0.5
        while time.monotonic() < deadline and not (during_save and partial_file(app).exists()):
            time.sleep(0.0001)
        finished = points_in(file)
        app.kill()
        typist.wait()

        found = points_in(file)
        assert len(found) >= len(finished)
        assert found == (held + typed)[: len(found)]

        app.start()
        wait_for_total(app, sum(found))
        assert list(app.games_folder.iterdir()) == [file]
        assert not list(app.home.glob("state/**/*.part"))

        # The undo history fits whichever save was the last.
        held = found[:-1]
        app.keys("ctrl+z")
        wait_until(lambda: points_in(file) == held, "the undo to be saved")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP], ids=lambda ending: ending.name)
def test_a_signal_flushes_the_pending_save(app, file, ending):
    with partial_file(app).open("w") as lock:
        # This holds up the first save, so that the second has not begun when the signal comes.
        fcntl.flock(lock, fcntl.LOCK_EX)
        app.keys(keys_for(2, 3))
        wait_for_total(app, 6)
        assert points_in(file) == [1]
        app.process.send_signal(ending)

    app.wait_for_exit()
    assert points_in(file) == [1, 2, 3]


def test_saving_fails(app, file):
    usual = resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (300, usual[1]))
    app.keys(keys_for(2, 3))
    app.wait_for_text("This game is not saved: File too large")
    wait_for_total(app, 6)
    app.click("Retry", "button")
    app.keys("ctrl+q")
    app.wait_for_text("Leave the Game Unsaved?")
    app.click("Cancel", "button")
    assert points_in(file) == [1]

    # It saves by itself once it can.
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, usual)
    app.wait_until_gone("Retry", "button")
    assert points_in(file) == [1, 2, 3]

    # An obstacle that stays.
    partial_file(app).mkdir()
    app.keys(keys_for(4))
    app.find("Retry", "button")
    app.keys("ctrl+q")
    app.click("Discard Changes", "button")
    app.wait_for_exit()
    assert points_in(file) == [1, 2, 3]


def test_saving_a_copy(start):
    app = start(make_game(2, [entry(1)]))

    partial_file(app).mkdir()
    app.keys(keys_for(2))
    app.click("Save a Copy", "button")
    app.choose_file(app.home / "copy.tallage")
    app.wait_for_text("The copy is saved")
    assert points_in(app.home / "copy.tallage") == [1, 2]
    partial_file(app).rmdir()


def test_changes_from_outside(app, file):
    file.unlink()
    app.wait_for_text("removed from outside")
    assert points_in(file) == [1]

    theirs = json.dumps(make_game(2, [entry(50)], id=ID))
    file.write_text(theirs)
    wait_until(lambda: len(app.saved_files()) == 2, "a second version")
    app.wait_for_text("changed from outside")
    app.keys(keys_for(2))
    app.saved_events(2)

    app.restart()
    wait_for_total(app, 3)
    assert file.read_text() == theirs


def test_a_damaged_game_offers_the_previous_save(app, file):
    app.keys(keys_for(2))
    app.quit()
    damaged = file.read_text()[:100]
    file.write_text(damaged)

    app.start()
    assert file.name in app.wait_for_text("the file ends too early")
    assert file.read_text() == damaged
    app.click("Open the Previous Save", "button")
    wait_for_total(app, 3)
    assert [path.read_text() for path in app.games_folder.glob("*.damaged")] == [damaged]


def test_files_from_outside(app, file):
    def open_game(game, name="outside.tallage"):
        path = app.write_game(game, name)
        before = path.read_bytes()
        assert app.launch(path).wait() == 0
        app.look()
        assert path.read_bytes() == before

    open_game(make_game(2, id=ID, version=2))
    app.wait_for_text("outside.tallage: the file has version 2 and needs a newer Tallage")
    app.keys("Escape")

    open_game(make_game(2, [{"kind": "<b>&%s\x1b"}]), "<i>&.tallage")
    app.wait_for_text('<i>&.tallage: event 1: unknown kind "<b>&%s\ufffd"')
    app.keys("Escape")
    assert app.saved_files() == [file]

    open_game(make_game(2, [entry(5) | {"nots": "x"}], id=ID))
    app.click("Keep Both", "button")
    wait_for_total(app, 5)
    app.wait_for_text('unknown key "nots" is ignored; did you mean "note"?')
    assert sorted(points_in(path) for path in app.saved_files()) == [[1], [5]]


def test_the_released_settings_are_read(new_app):
    app = new_app()
    keyfile = app.home / "config/glib-2.0/settings/keyfile"
    keyfile.parent.mkdir(parents=True)
    shutil.copy(Path(__file__).resolve().parents[1] / "released/1.0/settings.keyfile", keyfile)

    app.start()
    # The frame differs between versions of GTK.
    assert app.main_window().bounds[2:] == pytest.approx((910, 650), abs=20)
    app.keys("ctrl+n")
    app.click("Start", "button")
    game = app.saved()
    assert [(p["name"], p["color"]) for p in game["players"]] == [
        ("Anna", "green"),
        ("Søren", "black"),
    ]
    assert (game["rules"]["farmers"], game["rules"]["expansions"]) == (4, ["river", "abbot"])
