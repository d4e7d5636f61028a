/* SPDX-License-Identifier: MIT */

/* Which file a path stands for, however it is spelled. */

#pragma once

#include <glib.h>

/* Returns (transfer full) the path that symbolic links lead to, even if nothing is there yet. */
char *pc_place_follow_links (const char *path);

/* Returns (transfer full) a text that two paths share only if they name the same file, which need
 * not exist. "-" is the file `standard`, a descriptor. Anyone may share a terminal or /dev/null, so
 * a device is known by its path. */
char *pc_place_identify (const char *path, int standard);

/* Whether two paths lead to one file. The second may be NULL. */
gboolean pc_place_is_same (const char *path, const char *other);
