/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tallage-file.h"

#include <glib/gi18n.h>

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tallage-store-error.h"
#include "tallage-text.h"

#define CHUNK_SIZE ((gsize) 64 * 1024)

static gboolean
fail_with_errno (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* GIO's message repeats the whole path, unescaped, before the cause. */
static void
shorten_error (GError *error)
{
  const char *cause = g_strrstr (error->message, ": ");
  char *message = tallage_text_dup_printable (cause != NULL ? cause + 2 : error->message);

  g_free (error->message);
  error->message = message;
}

/* g_file_set_contents_full () picks a random name, so that only a scan of the whole folder could
 * find what a kill leaves behind. This one is known, and the next write takes it over. */
static char *
dup_partial_path (const char *folder)
{
  return g_strdup_printf ("%s/.tallage-%u.part", folder, (guint) getuid ());
}

/* The lock keeps two writers apart. Whoever waited for it may find the file renamed by then. */
static int
open_partial (const char *path, int flags, int lock)
{
  for (;;)
    {
      int fd = g_open (path, O_WRONLY | O_CLOEXEC | O_NOFOLLOW | flags, 0666);
      struct stat held;
      struct stat named;

      if (fd < 0)
        return -1;

      if (flock (fd, lock) != 0 && errno == EWOULDBLOCK)
        {
          close (fd);
          return -1;
        }

      if (fstat (fd, &held) != 0 || (stat (path, &named) == 0 && named.st_ino == held.st_ino))
        return fd;

      close (fd);
    }
}

static gboolean
write_all (int fd, GBytes *bytes)
{
  gsize left;
  const char *data = g_bytes_get_data (bytes, &left);

  while (left > 0)
    {
      gssize written = write (fd, data, left);

      if (written < 0 && errno != EINTR)
        return FALSE;

      data += MAX (written, 0);
      left -= MAX (written, 0);
    }

  return TRUE;
}

static gboolean
fill (int fd, TallageFileSource source, gpointer data, GError **error)
{
  if (ftruncate (fd, 0) != 0)
    return fail_with_errno (errno, error);

  for (;;)
    {
      g_autoptr (GBytes) part = NULL;

      if (!source (data, &part, error))
        return FALSE;
      if (part == NULL)
        return TRUE;
      if (!write_all (fd, part))
        return fail_with_errno (errno, error);
    }
}

/* The source of contents that are one part. @data points to them until they are taken. */
static gboolean
take_whole (gpointer data, GBytes **part, GError **error)
{
  GBytes *whole = g_steal_pointer ((GBytes **) data);

  *part = whole != NULL ? g_bytes_ref (whole) : NULL;
  return TRUE;
}

/* Makes a rename last. Not every file system can. */
static void
sync_folder (const char *folder)
{
  int fd = g_open (folder, O_RDONLY | O_CLOEXEC | O_DIRECTORY, 0);

  if (fd >= 0)
    {
      g_fsync (fd);
      close (fd);
    }
}

static gboolean
write_path (const char *path,
            TallageFileSource source,
            gpointer data,
            gboolean durably,
            GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *partial = dup_partial_path (folder);
  struct stat old;
  gboolean is_written;
  int fd;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_with_errno (errno, error);

  fd = open_partial (partial, O_CREAT, LOCK_EX);
  if (fd < 0)
    return fail_with_errno (errno, error);

  if (stat (path, &old) == 0)
    fchmod (fd, (old.st_mode & 0777) | S_IWUSR);

  is_written = fill (fd, source, data, error);
  if (is_written && ((durably && g_fsync (fd) != 0) || g_rename (partial, path) != 0))
    is_written = fail_with_errno (errno, error);

  if (!is_written)
    g_unlink (partial);
  close (fd);

  if (is_written && durably)
    sync_folder (folder);

  return is_written;
}

static gboolean
write_file (GFile *file, TallageFileSource source, gpointer data, gboolean durably, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (path == NULL)
    return fail_with_errno (ENOTSUP, error);

  /* A limit on the size of files is then an error like any other, and not the end of us. */
  (void) signal (SIGXFSZ, SIG_IGN);
  return write_path (path, source, data, durably, error);
}

gboolean
tallage_file_check_size (guint64 size, gsize limit, GError **error)
{
  if (size <= limit)
    return TRUE;

  g_set_error (error, TALLAGE_STORE_ERROR, TALLAGE_STORE_ERROR_LIMIT,
               /* Translators: like most refusals of a file, this follows its name and a colon. */
               _ ("the file is larger than the limit of %u MiB"), (guint) (limit >> 20));
  return FALSE;
}

GBytes *
tallage_file_read_stream (GInputStream *stream, gsize limit, GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_SIZE);
  gssize length;

  g_return_val_if_fail (G_IS_INPUT_STREAM (stream), NULL);

  while ((length = g_input_stream_read (stream, chunk, CHUNK_SIZE, NULL, error)) > 0)
    {
      if (!tallage_file_check_size ((guint64) data->len + length, limit, error))
        return NULL;

      g_byte_array_append (data, chunk, length);
    }

  return length < 0 ? NULL : g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

GBytes *
tallage_file_read (GFile *file, gsize limit, GError **error)
{
  g_autoptr (GFileInputStream) stream = NULL;
  GError *cause = NULL;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  stream = g_file_read (file, NULL, &cause);
  if (stream == NULL)
    {
      shorten_error (cause);
      g_propagate_error (error, cause);
      return NULL;
    }

  return tallage_file_read_stream (G_INPUT_STREAM (stream), limit, error);
}

gboolean
tallage_file_write (GFile *file, GBytes *bytes, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);
  g_return_val_if_fail (bytes != NULL, FALSE);

  return write_file (file, take_whole, &bytes, TRUE, error);
}

gboolean
tallage_file_write_parts (GFile *file, TallageFileSource source, gpointer data, GError **error)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  return write_file (file, source, data, TRUE, error);
}

void
tallage_file_write_expendable (GFile *file, GBytes *bytes)
{
  g_return_if_fail (G_IS_FILE (file));
  g_return_if_fail (bytes != NULL);

  write_file (file, take_whole, &bytes, FALSE, NULL);
}

void
tallage_file_clear_leftover (GFile *folder)
{
  g_autofree char *partial = dup_partial_path (g_file_peek_path (folder));
  int fd = open_partial (partial, 0, LOCK_EX | LOCK_NB);

  if (fd >= 0)
    {
      g_unlink (partial);
      close (fd);
    }
}

char *
tallage_file_dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *display_name = g_filename_display_name (name != NULL ? name : "");

  return tallage_text_dup_printable (display_name);
}

void
tallage_file_prefix_error (GError **error, GFile *file)
{
  g_autofree char *name = tallage_file_dup_name (file);

  g_prefix_error (error, "%s: ", name);
}
