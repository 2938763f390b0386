/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hides GTK's own leaks from LeakSanitizer, as they are allocated, so that any report is a fault.
 *
 * Suppressions cannot: GTK is stripped, and the stack of an allocation ends at g_malloc unless the
 * whole program runs five times slower. */

#pragma once

/* Does nothing in a program without the leak checker. Call it before GTK starts. */
void probe_leaks_excuse_gtk (void);
