# SPDX-License-Identifier: GPL-3.0-or-later

"""The installed bundle, in the real sandbox. build-aux/test-flatpak installs it and runs this.

The window tests' probe would need a bus name, which the sandbox does not grant, so these tests
read the window as a screen reader does."""

import configparser
import json
import subprocess
from pathlib import Path

import polib
import pytest
from gi.repository import GLib

from driver import Desktop, feature, make_game, wait_until
from driver.app import APP_ID

ROOT = Path(__file__).parents[2]
ACCESSIBLE = "org.a11y.atspi.Accessible"
GAME = json.dumps(make_game(2, [feature("road", "red", tiles=37)]))


class Sandbox:
    def __init__(self, desktop, home):
        self.desktop = desktop
        self.home = home
        self.env = {k: v for k, v in desktop.env.items() if not k.endswith("_HOME")}
        self.env.update(HOME=str(home), GSK_RENDERER="cairo", LC_ALL="en_US.UTF-8")
        self.process = None

    def start(self, *arguments, **env):
        command = ["flatpak", "run", "--die-with-parent", APP_ID, *arguments]
        self.process = self.desktop.spawn(*command, env={**self.env, **env}, stderr=None)

    def quit(self):
        self.desktop.run("xdotool", "key", "ctrl+q")
        wait_until(lambda: self.process.poll() is not None, "Tallage to end")
        assert self.process.returncode == 0

    def run(self, program, *arguments, **options):
        command = ["flatpak", "run", f"--command={program}", APP_ID, *arguments]
        return subprocess.run(command, env=self.env, stdout=subprocess.PIPE, text=True, **options)

    def _names(self, node):
        def call(interface, method, arguments=None):
            bus = self.desktop.accessibility_bus
            return bus.call_sync(*node, interface, method, arguments, None, 0, -1)[0]

        try:
            name = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
            yield call("org.freedesktop.DBus.Properties", "Get", name)
            for child in call(ACCESSIBLE, "GetChildren"):
                yield from self._names(child)
        except GLib.Error:
            # The widget has gone since its parent was asked.
            return

    def wait_for(self, name):
        def names():
            assert self.process.poll() is None, f"Tallage ended with {self.process.returncode}"
            return set(self._names(("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")))

        wait_until(lambda: name in names(), lambda: f"{name!r} among {sorted(names())}")


@pytest.fixture(scope="module")
def desktop():
    with Desktop() as desktop:
        yield desktop


@pytest.fixture
def sandbox(desktop, tmp_path):
    return Sandbox(desktop, tmp_path)


def test_it_asks_for_a_display_and_nothing_else():
    metadata = configparser.ConfigParser()
    metadata.read_string(
        subprocess.check_output(["flatpak", "info", "--show-metadata", APP_ID], text=True)
    )
    context = {key: set(value.split(";")) - {""} for key, value in metadata["Context"].items()}
    # Flatpak writes x11 beside fallback-x11, for its own older versions.
    context["sockets"] -= {"x11"}
    assert context == {
        "shared": {"ipc"},
        "sockets": {"wayland", "fallback-x11"},
        "devices": {"dri"},
    }
    assert [section for section in metadata.sections() if "Policy" in section] == []


def test_the_command_line_scores_what_it_is_given_and_sees_no_other_file(sandbox):
    scored = sandbox.run("tallage-cli", "score", "--json", "-", input=GAME, check=True)
    assert json.loads(scored.stdout)["totals"] == {"red": 37, "blue": 0}

    private = sandbox.home / "private.tallage"
    private.write_text(GAME)
    assert sandbox.run("tallage-cli", "score", private).returncode == 1


def test_a_city_outlasts_a_restart_in_danish(sandbox):
    data = sandbox.home / ".var/app" / APP_ID / "data"
    data.mkdir(parents=True)
    (data / "friday.tallage").write_text(GAME)

    sandbox.start(str(data / "friday.tallage"))
    sandbox.wait_for("37")
    sandbox.wait_for("Final Scoring")
    sandbox.desktop.run(
        "xdotool",
        "search",
        "--sync",
        "--onlyvisible",
        "--class",
        "tallage",
        "windowfocus",
        "--sync",
    )
    sandbox.desktop.run("xdotool", "key", *"1 c 4 Tab 1 Return".split())
    sandbox.wait_for("47")
    sandbox.quit()

    (saved,) = data.glob("tallage/games/*.tallage")
    scored = sandbox.run("tallage-cli", "score", "--json", saved, check=True)
    assert json.loads(scored.stdout)["totals"] == {"red": 47, "blue": 0}

    danish = polib.pofile(str(ROOT / "po/da.po")).find("Final Scoring").msgstr
    assert danish not in ("", "Final Scoring")
    sandbox.start(LC_ALL="da_DK.UTF-8")
    sandbox.wait_for("47")
    sandbox.wait_for(danish)
    sandbox.quit()
