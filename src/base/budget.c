/* SPDX-License-Identifier: MIT */

#include "base/budget.h"

#include "base/error.h"
#include "base/limits.h"

#include <glib/gi18n.h>

#define MICROSECONDS_BETWEEN_LOOKS 2000

static GMutex lock;
static gsize reserved;
static gsize charged;

static gboolean
refuse (gsize bytes, GError **error)
{
  g_autofree char *needed = g_format_size (bytes);
  g_autofree char *taken = g_format_size (charged);

  g_set_error (
    error, PC_ERROR, PC_ERROR_TOO_LARGE,
    _ (
      "This needs about %s of memory, and other rolls and exports already hold %s. Use fewer or smaller rolls."),
    needed, taken);
  return FALSE;
}

gboolean
pc_budget_reserve (gsize bytes, PcJob *job, GError **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  while ((double) (charged + (bytes > 0 ? reserved : 0) + bytes) > PC_MAX_TOTAL_BYTES)
    {
      if ((double) (charged + bytes) > PC_MAX_TOTAL_BYTES)
        return refuse (bytes, error);
      if (pc_job_is_cancelled (job, error))
        return FALSE;
      g_mutex_unlock (&lock);
      g_usleep (MICROSECONDS_BETWEEN_LOOKS);
      g_mutex_lock (&lock);
    }
  reserved += bytes;
  return TRUE;
}

static void
change (gsize *account, gssize bytes)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  *account += bytes;
}

void
pc_budget_charge (gsize bytes)
{
  change (&charged, (gssize) bytes);
}

void
pc_budget_refund (gsize bytes)
{
  change (&charged, -(gssize) bytes);
}

void
pc_budget_release (gsize bytes)
{
  change (&reserved, -(gssize) bytes);
}
