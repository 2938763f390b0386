# SPDX-License-Identifier: GPL-3.0-or-later

"""A private desktop: an X server, a window manager, and session and accessibility buses."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from gi.repository import Gio

from .waiting import PATIENCE, wait_until

HERE = Path(__file__).parent
REGISTRY_FOLDERS = "/usr/libexec:/usr/lib:/usr/lib/at-spi2-core"
# What would lead a program to the desktop of the person who runs the tests.
FOREIGN_PREFIXES = ("WAYLAND_", "LC_", "LANG", "GTK_", "GDK_", "ADW_", "NO_AT_", "DBUS_")


def connect(address: str) -> Gio.DBusConnection:
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


def list_names(bus: Gio.DBusConnection) -> list[str]:
    daemon = "org.freedesktop.DBus"
    return list(bus.call_sync(daemon, "/", daemon, "ListNames", None, None, 0, -1)[0])


class Desktop:
    """Any number can run at once. Its processes end with it, also when Python is killed."""

    def __init__(self, screen: tuple[int, int] = (1920, 1200)) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="tallage-desktop-"))
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(FOREIGN_PREFIXES)}
        self.env.update(XDG_RUNTIME_DIR=str(self.folder), LC_ALL="C.UTF-8")
        self._processes: list[subprocess.Popen[bytes]] = []
        self._layout = "us"
        try:
            self._start(screen)
        except BaseException:
            self.close()
            raise

    def _start(self, screen: tuple[int, int]) -> None:
        size = f"{screen[0]}x{screen[1]}x24"
        # A key whose release is late on a busy machine must not repeat.
        options = f"-displayfd 1 -noreset -nolisten tcp -r -ardelay 60000 -screen 0 {size}"
        self.env["DISPLAY"] = ":" + self._start_server("Xvfb", *options.split())
        self.spawn("openbox", "--sm-disable", "--config-file", str(HERE / "openbox.xml"))

        for variable in ("DBUS_SESSION_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS"):
            self.env[variable] = self._start_server(
                "dbus-daemon",
                "--print-address",
                f"--config-file={HERE / 'bus.conf'}",
                f"--address=unix:path={self.folder / variable.lower()}",
            )
        registry = shutil.which("at-spi2-registryd", path=REGISTRY_FOLDERS)
        assert registry, "at-spi2-registryd is not installed"
        self.spawn(registry)

        self.bus = connect(self.env["DBUS_SESSION_BUS_ADDRESS"])
        self.accessibility_bus = connect(self.env["AT_SPI_BUS_ADDRESS"])
        wait_until(lambda: "org.a11y.atspi.Registry" in list_names(self.accessibility_bus))
        wait_until(
            lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"),
            "the window manager",
        )
        for count in (2, 1):
            wait_until(lambda: self._ask_for_desktops(count), "the window manager to answer")

    def _ask_for_desktops(self, count: int) -> bool:
        """Openbox announces itself before it serves requests, so ask until one is served."""
        self.run("xdotool", "set_num_desktops", count)
        return self.run("xprop", "-root", "_NET_NUMBER_OF_DESKTOPS").endswith(f"= {count}\n")

    def _start_server(self, *command: str) -> str:
        """Returns the address that the server prints once it is ready."""
        process = self.spawn(*command, stdout=subprocess.PIPE)
        assert process.stdout
        address = process.stdout.readline().decode().strip()
        assert address, f"{command[0]} did not start"
        return address

    def spawn(self, *command: str, **options: Any) -> subprocess.Popen[bytes]:
        quiet = subprocess.DEVNULL
        options = {"env": self.env, "stdin": quiet, "stdout": quiet, "stderr": quiet, **options}
        process = subprocess.Popen(["setpriv", "--pdeathsig", "TERM", *command], **options)
        self._processes.append(process)
        return process

    def run(self, *command: object) -> str:
        """Runs a tool on this desktop and returns what it prints."""
        words = [str(word) for word in command]
        return subprocess.check_output(words, env=self.env, text=True, timeout=4 * PATIENCE)

    def set_layout(self, layout: str) -> None:
        """Makes an XKB layout, such as "ru", the only one."""
        if layout != self._layout:
            self.run("setxkbmap", layout)
            self._layout = layout

    def set_dpi(self, dpi: int) -> None:
        """Scales the text of programs that start after this."""
        resources = f"Xft.dpi: {dpi}\nXft.hintstyle: hintslight\nXft.rgba: none\n"
        name = "RESOURCE_MANAGER"
        self.run("xprop", "-root", "-format", name, "8s", "-set", name, resources)

    def make_locale(self, name: str) -> Path:
        """Generates a locale such as da_DK.UTF-8 and returns the folder for LOCPATH."""
        folder = self.folder / "locales"
        if not (folder / name).exists():
            folder.mkdir(exist_ok=True)
            self.run("localedef", "-i", name.split(".")[0], "-f", "UTF-8", folder / name)
        return folder

    def close(self) -> None:
        while self._processes:
            process = self._processes.pop()
            process.terminate()
            try:
                process.communicate(timeout=PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self) -> Desktop:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
