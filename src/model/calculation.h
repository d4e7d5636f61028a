/* SPDX-License-Identifier: MIT */

/* The results of one line's rolls by one method, which are worked out in one job. */

#pragma once

#include "engine/engine.h"
#include "model/worker.h"
#include "notation/resolved.h"

typedef struct
{
  GPtrArray *rolls; /* PcNamedRoll. */
  const PcMethod *method;
  PcWorker *worker; /* NULL if it came finished. */

  /* Once it has finished: a PcResult or NULL for each roll, and why the first is missing. */
  GPtrArray *results;
  GError *error;
  char *figure; /* The mean or the chance of Yes, for a sweep its first and last; or NULL. */
} PcCalculation;

/* Returns (transfer full) a calculation that has not started. */
PcCalculation *pc_calculation_new (GPtrArray *rolls, const PcMethod *method,
                                   GListStore *slow_workers);

/* Returns (transfer full) that of a line of a program, which has been run. */
PcCalculation *pc_calculation_new_finished (const PcMeaning *line);

/* Returns (transfer full) the figure for some results, or NULL. */
char *pc_calculation_write_figure (const GPtrArray *results);

/* Cancels it, too. */
void pc_calculation_free (PcCalculation *self);

/* Whether it is of these very rolls by this method, whatever their names. */
gboolean pc_calculation_is_of (const PcCalculation *self, const GPtrArray *rolls,
                               const PcMethod *method);

/* Returns (transfer full) an empty cache of results, by method and canonical notation. */
GHashTable *pc_calculation_new_cache (void);

/* Adds the results that it has to a cache. */
void pc_calculation_share (const PcCalculation *self, GHashTable *cache);

/* Works out what the cache does not have. */
void pc_calculation_start (PcCalculation *self, GHashTable *cache);

/* Finishes it as cancelled, if it has not started. */
void pc_calculation_give_up (PcCalculation *self);
