/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz.h"
#include "tallage-people.h"

void
fuzz_one (GBytes *input)
{
  g_autoptr (GFile) file = fuzz_write_file ("people.json", input);
  g_autoptr (TallagePeople) people = tallage_people_new (fuzz_get_library ());
  g_autoptr (GPtrArray) everyone = NULL;
  g_autoptr (GError) error = NULL;

  if (!tallage_people_reload (people, &error))
    {
      fuzz_check_message (error->message);
      return;
    }

  /* Merges may form chains and circles. */
  everyone = tallage_people_list_all (people);
  for (guint i = 0; i < everyone->len; i++)
    g_assert_nonnull (tallage_people_lookup (people, tallage_person_get_id (everyone->pdata[i])));

  if (everyone->len > 0)
    tallage_people_set_hidden (people, everyone->pdata[0], TRUE, &error);
  g_assert_no_error (error);
  g_assert_true (tallage_people_reload (people, NULL));
}
