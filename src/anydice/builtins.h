/* SPDX-License-Identifier: MIT */

/* The functions that every program has. */

#pragma once

#include "anydice/machine.h"

struct PcAdBuiltin
{
  const char *pattern;
  /* As for any function. A capital takes a die as it is, instead of being run for each throw. No
   * argument is the empty die, unless its type is "d". */
  const char *types;
  PcAdValue (*run) (PcAdMachine *machine, const PcAdValue *arguments, guint n_arguments);
};

/* The last has no pattern. */
extern const PcAdBuiltin pc_ad_builtins[];
