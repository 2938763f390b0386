# SPDX-License-Identifier: GPL-3.0-or-later

"""A window from which the file that is named on the command line can be dragged."""

import importlib
import sys

import gi

gi.require_versions({"Gtk": "4.0", "Gdk": "4.0"})
Gdk, GLib, Gtk = (importlib.import_module(f"gi.repository.{n}") for n in ("Gdk", "GLib", "Gtk"))

uris = GLib.Bytes(f"{GLib.filename_to_uri(sys.argv[1])}\r\n".encode())
label = Gtk.Label(label=sys.argv[1])
label.add_controller(
    Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
)
Gtk.Window(title="Drag Source", child=label, default_width=300, default_height=300).present()
GLib.MainLoop().run()
