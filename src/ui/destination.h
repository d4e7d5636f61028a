/* SPDX-License-Identifier: MIT */

/* Asks for a file on this computer. Its name is used exactly as it was chosen, since a sandbox
 * grants no other. */

#pragma once

#include "ui/file-dialog.h"

/* `path` is NULL if the user backed out. */
typedef void (*PcPathFunc) (gpointer data, const char *path, const char *choice);

void pc_destination_ask (gpointer window, const PcFileQuestion *question, PcPathFunc chosen,
                         gpointer data);

/* Which of the suffixes a name has, in any letter case, or −1. */
int pc_destination_find_suffix (const char *name, const char *const *suffixes);
