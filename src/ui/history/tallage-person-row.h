/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "tallage-people.h"

/* A row with a person's figure and name, in plain text. @subtitle may be NULL. */
AdwActionRow *tallage_person_row_new (TallagePeople *people,
                                      TallagePerson *person,
                                      const char *subtitle);
