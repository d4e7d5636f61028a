/* SPDX-License-Identifier: MIT */

#include "export/place.h"

#include <glib/gstdio.h>
#include <stdint.h>

#define MOST_LINKS_FOLLOWED 40

char *
pc_place_follow_links (const char *path)
{
  char *target = g_strdup (path);

  for (int i = 0; i < MOST_LINKS_FOLLOWED; i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      g_autofree char *folder = g_path_get_dirname (target);

      if (link == NULL)
        break;
      g_free (target);
      target =
        g_path_is_absolute (link) ? g_steal_pointer (&link) : g_build_filename (folder, link, NULL);
    }
  return target;
}

char *
pc_place_identify (const char *path, int standard)
{
  g_autofree char *target = pc_place_follow_links (path);
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofree char *name = g_path_get_basename (target);
  GStatBuf file;
  gboolean exists = (g_str_equal (path, "-") ? fstat (standard, &file) : g_stat (path, &file)) == 0;

  if (exists ? S_ISCHR (file.st_mode) || S_ISSOCK (file.st_mode) : g_stat (folder, &file) != 0)
    return g_strdup_printf ("%d %s", standard, path);
  return g_strdup_printf ("%ju:%ju/%s", (uintmax_t) file.st_dev, (uintmax_t) file.st_ino,
                          exists ? "" : name);
}

gboolean
pc_place_is_same (const char *path, const char *other)
{
  g_autofree char *first = pc_place_identify (path, 0);
  g_autofree char *second = other != NULL ? pc_place_identify (other, 0) : NULL;

  return g_strcmp0 (first, second) == 0;
}
