/* SPDX-License-Identifier: MIT */

/* Runs a program from its text to its results. */

#pragma once

#include "notation/resolved.h"

/* Gives the lines of the document their outputs, or else one of them the mistake. */
void pc_ad_run (PcResolved *resolved, PcJob *job);
