# SPDX-License-Identifier: GPL-3.0-or-later

"""Stands in for GNOME's session manager, and prints the calls that it gets.
SIGUSR2 asks whether the session may end, and SIGUSR1 ends it."""

import signal

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
PATH = "/org/gnome/SessionManager"
CLIENT = f"{PATH}/Client1"
ANSWERS = {"RegisterClient": ("(o)", (CLIENT,)), "Inhibit": ("(u)", (7,))}
INTERFACES = f"""<node>
  <interface name="{NAME}">
    <method name="RegisterClient">
      <arg type="s"/><arg type="s"/><arg type="o" direction="out"/>
    </method>
    <method name="UnregisterClient"><arg type="o"/></method>
    <method name="Inhibit">
      <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
    </method>
    <method name="Uninhibit"><arg type="u"/></method>
  </interface>
  <interface name="{NAME}.ClientPrivate">
    <method name="EndSessionResponse"><arg type="b"/><arg type="s"/></method>
  </interface>
</node>"""


def answer(bus, sender, path, interface, method, parameters, invocation):
    print(method, parameters.unpack()[-1], flush=True)
    invocation.return_value(GLib.Variant(*ANSWERS[method]) if method in ANSWERS else None)


def announce(step):
    bus.emit_signal(None, CLIENT, f"{NAME}.ClientPrivate", step, GLib.Variant("(u)", (0,)))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
for path, interface in zip((PATH, CLIENT), Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces):
    bus.register_object(path, interface, answer)
GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR1, announce, "EndSession")
GLib.unix_signal_add(GLib.PRIORITY_DEFAULT, signal.SIGUSR2, announce, "QueryEndSession")
Gio.bus_own_name_on_connection(bus, NAME, 0, lambda *_: print("Ready", flush=True))
GLib.MainLoop().run()
