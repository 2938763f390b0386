/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-archive.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#include "tallage-file.h"
#include "tallage-game-file.h"
#include "tallage-scan.h"

static gboolean
check (gboolean succeeded, GFile *file, GError **error)
{
  int code = errno;

  if (!succeeded)
    {
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
      tallage_file_prefix_error (error, file);
    }

  return succeeded;
}

static gboolean
append_game (GString *text,
             TallageCatalog *catalog,
             TallageSummary *summary,
             TallageArchiveFunc func,
             GError **error)
{
  g_autoptr (GFile) source = tallage_scan_dup_file (tallage_catalog_get_library (catalog), summary);
  g_autoptr (TallageGame) game = tallage_game_file_load (source, NULL, error);

  if (game == NULL)
    return FALSE;
  if (func (text, game, catalog, error))
    return TRUE;

  tallage_file_prefix_error (error, source);
  return FALSE;
}

gboolean
tallage_archive_write (GFile *file,
                       const char *head,
                       TallageCatalog *catalog,
                       GPtrArray *summaries,
                       TallageArchiveFunc func,
                       const TallageProgress *progress,
                       GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *partial = g_strconcat (path, ".XXXXXX", NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  FILE *stream;
  gboolean ok;
  int fd;

  errno = ENOTSUP;
  fd = path != NULL ? g_mkstemp_full (partial, O_WRONLY | O_CLOEXEC, 0666) : -1;
  if (!check (fd >= 0, file, error))
    return FALSE;

  stream = fdopen (fd, "w");
  ok = check (fputs (head, stream) >= 0, file, error);
  for (guint i = 0; ok && i < summaries->len; i++)
    ok = tallage_progress_report (progress, i, summaries->len, error)
         && append_game (g_string_truncate (text, 0), catalog, summaries->pdata[i], func, error)
         && check (fputs (text->str, stream) >= 0, file, error);

  ok = ok
       && check (fflush (stream) == 0 && g_fsync (fd) == 0 && g_rename (partial, path) == 0, file,
                 error);
  if (!ok)
    g_unlink (partial);

  (void) fclose (stream);
  return ok;
}
