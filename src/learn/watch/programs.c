/* SPDX-License-Identifier: MIT */

#include "learn/watch/programs.h"

#include "learn/mistake.h"

#define HEAD "#include <stdio.h>\n\n#define DICE <dice>\n#define FACES <faces>\n\n"

#define PRINT(ways)                                                                                \
  "  double total = 1;\n"                                                                          \
  "  for (int die = 0; die < DICE; die++)\n"                                                       \
  "    total *= FACES;\n"                                                                          \
  "  for (int sum = DICE; sum <= DICE * FACES; sum++)\n"                                           \
  "    printf(\"%d %.9f\\n\", sum, " ways " / total);\n"                                           \
  "  return 0;\n"                                                                                  \
  "}\n"

static const char *const programs[] = {
  [PC_PICTURE_ODOMETER] = HEAD "long long ways[DICE * FACES + 1];\n\n"
                               "int main(void) {\n"
                               "  int shown[DICE], turning = 0;\n"
                               "  for (int die = 0; die < DICE; die++)\n"
                               "    shown[die] = 1;\n"
                               "  while (turning >= 0) {\n"
                               "    int sum = 0;\n"
                               "    for (int die = 0; die < DICE; die++)\n"
                               "      sum += shown[die];\n"
                               "    ways[sum]++;\n"
                               "    turning = DICE - 1;\n"
                               "    while (turning >= 0 && ++shown[turning] > FACES)\n"
                               "      shown[turning--] = 1;\n"
                               "  }\n\n" PRINT ("ways[sum]"),

  [PC_PICTURE_TREE] = HEAD "long long ways[DICE * FACES + 1];\n\n"
                           "void throw_rest(int dice, int sum) {\n"
                           "  if (dice == 0) {\n"
                           "    ways[sum]++;\n"
                           "    return;\n"
                           "  }\n"
                           "  for (int face = 1; face <= FACES; face++)\n"
                           "    throw_rest(dice - 1, sum + face);\n"
                           "}\n\n"
                           "int main(void) {\n"
                           "  throw_rest(DICE, 0);\n\n" PRINT ("ways[sum]"),

  [PC_PICTURE_MEMO] = HEAD "long long memo[DICE + 1][DICE * FACES + 1];\n\n"
                           "long long ways(int dice, int sum) {\n"
                           "  if (sum < dice || sum > dice * FACES) return 0;\n"
                           "  if (dice == 0) return 1;\n"
                           "  if (memo[dice][sum] != 0) return memo[dice][sum];\n"
                           "  long long count = 0;\n"
                           "  for (int face = 1; face <= FACES; face++)\n"
                           "    count += ways(dice - 1, sum - face);\n"
                           "  return memo[dice][sum] = count;\n"
                           "}\n\n"
                           "int main(void) {\n" PRINT ("ways(DICE, sum)"),

  [PC_PICTURE_ROWS] = HEAD "long long ways[2][DICE * FACES + 1];\n\n"
                           "int main(void) {\n"
                           "  int flag = 0;\n"
                           "  for (int face = 1; face <= FACES; face++)\n"
                           "    ways[flag][face] = 1;\n"
                           "  for (int die = 2; die <= DICE; die++) {\n"
                           "    for (int sum = <start>; sum <= die * FACES; sum++) {\n"
                           "      ways[1 - flag][sum] = 0;\n"
                           "      for (int face = 1; face <= FACES && face <= sum; face++)\n"
                           "        ways[1 - flag][sum] += ways[flag][sum - face];\n"
                           "    }\n"
                           "    flag = 1 - flag;\n"
                           "  }\n\n" PRINT ("ways[flag][sum]"),
};

char *
pc_programs_write (const PcTrace *trace)
{
  g_autofree char *dice = g_strdup_printf ("%d", (int) trace->roll.dice);
  g_autofree char *faces = g_strdup_printf ("%d", (int) trace->roll.faces);
  GString *text;

  if (trace->picture >= G_N_ELEMENTS (programs))
    return NULL;
  text = g_string_new (programs[trace->picture]);
  g_string_replace (text, "<dice>", dice, 1);
  g_string_replace (text, "<faces>", faces, 1);
  g_string_replace (text, "<start>", pc_mistake_is_in (trace) ? "die" : "0", 1);
  return g_string_free (text, FALSE);
}

/* Returns (transfer none) a piece of the line. */
static const char *
find_statement (const PcReplay *replay)
{
  const PcStep *step = replay->step;
  PcPictureKind picture = replay->trace->picture;

  if (step == NULL)
    return picture == PC_PICTURE_ODOMETER ? "shown[die] = 1"
           : picture == PC_PICTURE_TREE   ? "throw_rest(DICE"
           : picture == PC_PICTURE_MEMO   ? "printf"
                                          : "[face] = 1";
  switch (step->kind)
    {
    case PC_STEP_CALL:
      return step->dice > 0 ? "throw_rest(dice - 1" : "]++";
    case PC_STEP_BASE:
      return step->ways == 0 ? "return 0" : "return 1";
    case PC_STEP_RECALL:
      return "!= 0";
    case PC_STEP_ASK:
      return "count +=";
    case PC_STEP_SWAP:
      return step->dice == 2 ? "die = 2" : "flag = 1 - flag";
    case PC_STEP_COUNT:
      return picture == PC_PICTURE_MEMO ? "= count" : step->sum == 0 ? "[sum] = 0" : "[sum] +=";
    default:
      return "]++";
    }
}

guint
pc_programs_find_line (const PcReplay *replay)
{
  const char *program = programs[replay->trace->picture],
             *statement = strstr (program, find_statement (replay));
  guint line = 0;

  for (; program < statement; program++)
    line += *program == '\n';
  return line;
}

char *
pc_programs_list_variables (const PcReplay *replay)
{
  const PcStep *step = replay->step;
  GString *text;

  if (step == NULL)
    return g_strdup (replay->trace->picture == PC_PICTURE_ROWS ? "flag = 0" : "");
  text = g_string_new (NULL);
  for (gint64 i = 0; step->kind == PC_STEP_OUTCOME && i < step->dice; i++)
    g_string_append_printf (text, "%s%d%s", i == 0 ? "shown = " : ",", (int) step->values[i],
                            i + 1 == step->dice ? "\n" : "");
  if (replay->trace->picture == PC_PICTURE_ROWS)
    g_string_append_printf (text, "flag = %d\ndie = %d\n", replay->flag, (int) step->dice);
  else if (step->kind != PC_STEP_OUTCOME)
    g_string_append_printf (text, "dice = %d\n", (int) step->dice);
  if (step->kind != PC_STEP_SWAP)
    g_string_append_printf (text, "sum = %d\n", (int) step->sum);
  if (step->kind == PC_STEP_OUTCOME || (step->kind == PC_STEP_CALL && step->dice == 0))
    g_string_append_printf (text, "ways[sum] = %d",
                            (int) pc_replay_get_ways (replay, replay->trace->roll.dice, step->sum));
  else if (step->kind == PC_STEP_COUNT && replay->trace->picture == PC_PICTURE_MEMO)
    g_string_append_printf (text, "count = %d", (int) step->ways);
  return g_strchomp (g_string_free (text, FALSE));
}
