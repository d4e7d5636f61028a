/* SPDX-License-Identifier: MIT */

/* Calls: arguments are made to fit their types, and a die that does not is gone through. */

#include "anydice/builtins.h"
#include "anydice/mixture.h"
#include "anydice/throws.h"
#include "base/format.h"

#include <glib/gi18n.h>

/* A call that takes fewer steps is quicker to make again than to look up. */
#define STEPS_TO_REMEMBER 100
/* No throw is done in less, in nanoseconds. */
#define WORK_A_THROW 30

typedef struct
{
  PcAdMachine *machine;
  guint pattern;
  PcAdMeaning *meaning;
  const char *types;
  PcAdValue *arguments;
  guint length;
} Call;

/* Of two parameters with one name, the first wins. */
static PcAdValue
run_once (const Call *self, const PcAdValue *arguments)
{
  PcAdMachine *machine = self->machine;
  const PcAdFunction *function = self->meaning->function;
  const guint *parameters;

  if (function == NULL)
    return self->meaning->builtin->run (machine, arguments, self->length);
  parameters = (const guint *) function->parameters->data;
  for (guint i = self->length; i-- > 0;)
    {
      pc_ad_drop (machine, machine->variables[parameters[i]]);
      machine->variables[parameters[i]] = pc_ad_hold (arguments[i]);
    }
  return pc_ad_execute (machine, function->body) && machine->error == NULL ? machine->result
                                                                           : PC_AD_NOTHING;
}

static gboolean
is_expanded (const Call *self, guint index)
{
  return self->arguments[index].kind == PC_AD_DIE
         && (self->types[index] == 'n' || self->types[index] == 's');
}

/* So that a throw can change in place. */
static void
unbind (const Call *self, guint index)
{
  PcAdValue *variable;

  if (self->meaning->function == NULL)
    return;
  variable =
    &self->machine->variables[g_array_index (self->meaning->function->parameters, guint, index)];
  pc_ad_drop (self->machine, *variable);
  *variable = PC_AD_NOTHING;
}

typedef struct
{
  PcAdThrows throws;
  guint index; /* Of its argument. */
} Wheel;

/* The first wheel turns fastest. Returns FALSE once all have come round. */
static gboolean
turn (const Call *self, Wheel *wheels, guint n_wheels, PcAdValue *arguments, guint *n_turned)
{
  for (guint i = 0; i < n_wheels; i++)
    {
      gboolean goes_on;

      unbind (self, wheels[i].index);
      goes_on = pc_ad_throws_advance (&wheels[i].throws);
      arguments[wheels[i].index] = wheels[i].throws.value;
      *n_turned = i + 1;
      if (goes_on)
        return TRUE;
    }
  return FALSE;
}

/* Returns (transfer full) the variables that a call may read before it has set them. */
static GArray *
list_inherited (PcAdMachine *machine, guint pattern)
{
  g_autoptr (GHashTable) patterns = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) variables = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (guint));
  GArray *inherited = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (waiting, pattern);
  for (guint i = 0; i < waiting->len; i++)
    {
      guint next = g_array_index (waiting, guint, i);
      const PcAdFunction *function = machine->meanings[next].function;

      if (function == NULL || !g_hash_table_add (patterns, GUINT_TO_POINTER (next)))
        continue;
      g_array_append_vals (waiting, function->callees->data, function->callees->len);
      for (guint j = 0; j < function->inherited->len; j++)
        if (g_hash_table_add (variables,
                              GUINT_TO_POINTER (g_array_index (function->inherited, guint, j))))
          g_array_append_val (inherited, g_array_index (function->inherited, guint, j));
    }
  machine->steps += waiting->len + inherited->len;
  return inherited;
}

/* Whether one throw may read what an earlier one has assigned, so that even the rarest counts. */
static gboolean
carries_over (const Call *self)
{
  const PcAdFunction *function = self->meaning->function;
  g_autoptr (GArray) inherited = list_inherited (self->machine, self->pattern);

  for (guint i = 0; i < inherited->len; i++)
    for (guint j = 0; j < function->locals->len; j++)
      if (g_array_index (inherited, guint, i) == g_array_index (function->locals, guint, j))
        return TRUE;
  return FALSE;
}

static PcAdValue
run_for_each (const Call *self, Wheel *wheels, guint n_wheels, double n_throws)
{
  PcAdMachine *machine = self->machine;
  g_autofree PcAdValue *arguments = g_memdup2 (self->arguments, self->length * sizeof (PcAdValue));
  PcJob *job = machine->meter->job;
  PcStage stage = job->stage;
  guint n_turned = n_wheels;
  guint64 n_done = 0, next_look = 0;
  long double noise = 0;
  double bits = 0;
  PcAdMixture mixture;
  PC_INTEGER (slower);

  for (const Wheel *wheel = wheels; wheel < wheels + n_wheels; wheel++)
    {
      arguments[wheel->index] = wheel->throws.value;
      noise += wheel->throws.count * wheel->throws.die->noise;
      bits += wheel->throws.count * wheel->throws.die->bits;
    }
  if (noise > 0 && carries_over (self) && !pc_ad_check_whole (machine, noise))
    return PC_AD_NOTHING;
  mpz_set_ui (slower, 1);
  pc_ad_mixture_init (&mixture, machine);
  do
    {
      if (next_look != machine->next_look)
        {
          job->stage = pc_stage_get_part (stage, (double) n_done / n_throws, 1 / n_throws);
          pc_ad_afford (machine, pc_ad_mixture_measure (&mixture, bits));
          next_look = machine->next_look;
        }
      for (guint i = 1; n_turned > 1 && i < n_wheels; i++)
        if (i == 1)
          mpz_set (slower, pc_ad_throws_get_ways (&wheels[i].throws));
        else
          mpz_mul (slower, slower, pc_ad_throws_get_ways (&wheels[i].throws));
      mpz_addmul (pc_ad_mixture_take (&mixture, run_once (self, arguments)), slower,
                  pc_ad_throws_get_ways (&wheels->throws));
      n_done++;
    }
  while (turn (self, wheels, n_wheels, arguments, &n_turned) && pc_ad_step (machine));
  job->stage = stage;
  return pc_ad_mixture_finish (&mixture, noise);
}

G_NO_INLINE static PcAdValue
expand (const Call *self)
{
  PcAdMachine *machine = self->machine;
  g_autofree Wheel *wheels = g_new (Wheel, self->length);
  PcAdValue die = PC_AD_NOTHING;
  guint n_wheels = 0;
  double n_throws = 1;

  for (guint i = 0; i < self->length && machine->error == NULL; i++)
    if (is_expanded (self, i))
      {
        Wheel *wheel = &wheels[n_wheels++];

        wheel->index = i;
        if (pc_ad_throws_init (&wheel->throws, machine, self->arguments[i], self->types[i] == 's'))
          n_throws = fmin (1e100, n_throws * pc_ad_throws_count (&wheel->throws));
      }
  if (machine->error == NULL && n_wheels > 0
      && pc_meter_foresee (machine->meter, WORK_A_THROW * n_throws, 0, &machine->error))
    die = run_for_each (self, wheels, n_wheels, n_throws);
  for (guint i = 0; i < n_wheels; i++)
    pc_ad_throws_clear (&wheels[i].throws);
  return die;
}

/* Returns whether a sequence was summed for a number, which makes the result a die. */
static gboolean
coerce (const Call *self, guint index)
{
  PcAdValue *argument = &self->arguments[index], given = *argument;
  char type = self->types[index];

  if (given.kind == PC_AD_SEQUENCE && (type == 'n' || type == 'N'))
    {
      *argument = pc_ad_number (pc_ad_add_up (self->machine, given));
      pc_ad_drop (self->machine, given);
      return TRUE;
    }
  if (given.kind == PC_AD_NUMBER && type == 's')
    {
      *argument = PC_AD_NOTHING;
      *pc_ad_sequence_grow (self->machine, argument, 1) = given.number;
    }
  else if (type == 'd')
    *argument = pc_ad_make_die (self->machine, given);
  return FALSE;
}

/* A function's assignments last from one throw to the next, and vanish when it returns. */
static PcAdValue
run (const Call *self, gboolean expands)
{
  PcAdMachine *machine = self->machine;
  const GArray *locals = self->meaning->function != NULL ? self->meaning->function->locals : NULL;
  guint n_locals = locals != NULL ? locals->len : 0;
  PcAdValue *saved = g_newa (PcAdValue, n_locals + 1), result;

  for (guint i = 0; i < n_locals; i++)
    saved[i] = pc_ad_hold (machine->variables[g_array_index (locals, guint, i)]);
  machine->depth++;
  machine->steps += n_locals;
  result = expands ? expand (self) : run_once (self, self->arguments);
  machine->depth--;
  for (guint i = 0; i < n_locals; i++)
    {
      pc_ad_drop (machine, machine->variables[g_array_index (locals, guint, i)]);
      machine->variables[g_array_index (locals, guint, i)] = saved[i];
    }
  return result.kind == PC_AD_NONE ? pc_ad_die_new_empty (machine, 0) : result;
}

/* Looks the result up or, if there is one, stores it: by all that it can hang on. */
G_NO_INLINE static gboolean
consult_memory (const Call *self, PcAdValue *result)
{
  PcAdMachine *machine = self->machine;
  PcAdMeaning *meaning = self->meaning;
  PcAdValue *key;
  guint length = 0;

  if (meaning->era != machine->era)
    {
      g_clear_pointer (&meaning->inherited, g_array_unref);
      meaning->inherited = list_inherited (machine, self->pattern);
      meaning->era = machine->era;
    }
  key = g_newa (PcAdValue, self->length + meaning->inherited->len + 2);
  key[length++] = pc_ad_number (machine->era);
  key[length++] = pc_ad_number (meaning->function != NULL ? machine->depth : 0);
  for (guint i = 0; i < self->length; i++)
    key[length++] = self->arguments[i];
  for (guint i = 0; i < meaning->inherited->len; i++)
    key[length++] = machine->variables[g_array_index (meaning->inherited, guint, i)];
  if (result->kind == PC_AD_NONE)
    return pc_ad_recall (machine, -1 - (gint64) self->pattern, key, length, result);
  pc_ad_remember (machine, -1 - (gint64) self->pattern, key, length, *result);
  return TRUE;
}

static PcAdValue
run_or_recall (const Call *self, gboolean has_dice, gboolean expands)
{
  PcAdMachine *machine = self->machine;
  gboolean may_remember = has_dice || self->meaning->function != NULL;
  guint64 steps = machine->steps;
  guint cuts = machine->cuts;
  PcAdValue result = PC_AD_NOTHING;

  if (!may_remember || self->meaning->era != machine->era || !consult_memory (self, &result))
    {
      machine->cuts = 0;
      result = run (self, expands);
      result.cuts = machine->cuts;
      if (may_remember && (has_dice || machine->steps - steps > STEPS_TO_REMEMBER))
        consult_memory (self, &result);
    }
  machine->cuts = cuts | result.cuts;
  return result;
}

/* What a function gives for a sequence instead of a number is totalled, as if it were thrown. */
static PcAdValue
total (PcAdMachine *machine, PcAdValue result)
{
  PcAdValue die;

  if (result.kind != PC_AD_DIE || result.die->count <= 1)
    return pc_ad_make_die (machine, result);
  die = pc_ad_die_new (machine, pc_ad_get_total (machine, result), 1);
  pc_ad_drop (machine, result);
  return die;
}

static PcAdValue
make (const Call *self)
{
  PcAdMachine *machine = self->machine;
  gboolean sums = FALSE, has_dice = FALSE, expands = FALSE;
  PcAdValue result;

  if (machine->depth >= machine->most_depth)
    {
      machine->cuts |= PC_AD_CUT_CALLS;
      return pc_ad_die_new_empty (machine, 0);
    }
  for (guint i = 0; i < self->length; i++)
    {
      sums |= coerce (self, i);
      if (self->arguments[i].kind != PC_AD_DIE)
        continue;
      if (self->arguments[i].die->face == NULL && self->types[i] != 'd' && self->types[i] != '?')
        return pc_ad_die_new_empty (machine, 0);
      has_dice = TRUE;
      expands |= is_expanded (self, i);
    }
  result = machine->error == NULL ? run_or_recall (self, has_dice, expands) : PC_AD_NOTHING;
  return sums ? total (machine, result) : result;
}

G_NO_INLINE static void
fail_unknown (PcAdMachine *machine, const PcAdNode *call)
{
  const char *pattern = machine->program->patterns.texts->pdata[call->number];
  g_autofree char *excerpt = pc_format_excerpt (pattern);
  const char *start = g_utf8_offset_to_pointer (machine->program->text, call->place.start);
  guint gap = call->place.start + strspn (start, "([ \t") + strcspn (pattern, " ");

  pc_ad_fail (machine, _ ("There is no function [%s], or it is defined too late."), excerpt);
  if (g_str_equal (pattern, "highest of ?") || g_str_equal (pattern, "lowest of ?"))
    *machine->mistake = (PcAdMistake){ NULL, { gap, gap }, g_strdup (" 1") };
}

G_NO_INLINE static void
fail_too_deep (PcAdMachine *machine)
{
  g_autofree char *depth = pc_format_integer (machine->depth);

  pc_ad_fail (
    machine, _ ("The calls were stopped at a depth of %s. Lower “maximum function depth”."), depth);
}

PcAdValue
pc_ad_call (PcAdMachine *self, const PcAdNode *node)
{
  PcAdMeaning *meaning = &self->meanings[node->number];
  Call call = { self, (guint) node->number, meaning };
  PcAdValue result = PC_AD_NOTHING;
  guint length = 0;

  for (const PcAdNode *argument = node->first; argument != NULL; argument = argument->next)
    length++;
  call.arguments = g_newa (PcAdValue, length + 1);
  if (self->depth >= PC_MAX_CALLS
      || self->stack_base - (const char *) __builtin_frame_address (0) > PC_AD_STACK_BYTES / 2)
    fail_too_deep (self);
  for (const PcAdNode *argument = node->first; argument != NULL && self->error == NULL;
       argument = argument->next)
    call.arguments[call.length++] = pc_ad_evaluate (self, argument);
  call.types = meaning->function != NULL  ? meaning->function->types->str
               : meaning->builtin != NULL ? meaning->builtin->types
                                          : NULL;
  if (pc_ad_step (self) && call.types == NULL)
    fail_unknown (self, node);
  else if (self->error == NULL && call.types != NULL)
    result = make (&call);
  for (guint i = 0; i < call.length; i++)
    pc_ad_drop (self, call.arguments[i]);
  return result;
}
