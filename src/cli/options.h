/* SPDX-License-Identifier: MIT */

/* The command line, read and checked. */

#pragma once

#include "engine/engine.h"
#include "export/image.h"
#include "export/table.h"
#include "notation/sources.h"
#include "odds/survey.h"

typedef struct
{
  PcSources *sources;
  PcResolved *resolved;
  const PcSection *sections; /* Those that are asked for… */
  guint n_sections;
  guint n_rolls; /* …and how many rolls they have. */
  const PcMethod *method;
  PcWant want;
  PcEffort effort;
  gboolean has_range;
  PcRange range;

  char *csv_path;
  PcCsvStyle csv_style;
  char *image_paths[PC_IMAGE_PDF + 1];
  int width;
  int height;
  int view; /* A PcView and a PcShow, or PC_UNSAID. */
  int show;
  int table; /* A PcTableFormat, or −1. */
  char *title;
  char *check_path;
  gboolean shows_first;    /* Some output has the chart or the table of the first section… */
  gboolean shows_all;      /* …or of each. */
  gboolean skips_sections; /* Later ones have rolls, which no output needs. */

  gboolean summary;
  gboolean versus;
  gboolean time;
  gboolean keep_going;
  gboolean list_methods;
  gboolean version;
} PcOptions;

/* Returns (transfer full) the options, or fails and names the cause. For --help it prints and
 * exits. */
PcOptions *pc_options_parse (char **arguments, GError **error);

/* Returns (transfer none) where the table or the statistics go, or NULL if only charts are wanted.
 */
const char *pc_options_get_figures_path (const PcOptions *self);

/* Returns (transfer none) what to work out for a roll of a section. */
PcRequest pc_options_request (const PcOptions *self, const PcSection *section, PcRoll *roll);

/* Returns (transfer none) how a section opens, with what the options say instead. */
PcOpening pc_options_open (const PcOptions *self, const PcSurvey *survey);

void pc_options_free (PcOptions *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcOptions, pc_options_free)
