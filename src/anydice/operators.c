/* SPDX-License-Identifier: MIT */

#include "anydice/operators.h"

#include "anydice/mixture.h"
#include "anydice/pools.h"
#include "evaluate/arithmetic/operate.h"

#include <glib/gi18n.h>

gint64
pc_ad_raise (PcAdMachine *machine, gint64 base, gint64 exponent)
{
  gint64 power = 1;

  if (base == 0 && exponent < 0)
    pc_ad_fail (machine, _ ("0 cannot be raised to a negative power."));
  if (ABS (base) <= 1)
    return exponent == 0 || (base == -1 && exponent % 2 == 0) ? 1 : base;
  for (gint64 i = 0; i < exponent && power != 0; i++)
    power = pc_ad_narrow (machine, (PcWide) power * base);
  return exponent < 0 ? 0 : power;
}

/* Its kind is 0 where our arithmetic has other rules. */
static PcOperation
find_operation (int sign)
{
  static const PcOperation operations[PC_AD_STRAY] = {
    ['+'] = { PC_ROLL_ADD },
    ['-'] = { PC_ROLL_SUBTRACT },
    ['*'] = { PC_ROLL_MULTIPLY },
    ['&'] = { PC_ROLL_AND },
    ['|'] = { PC_ROLL_OR },
    ['='] = { PC_ROLL_COMPARE, PC_EQUAL },
    ['<'] = { PC_ROLL_COMPARE, PC_BELOW },
    ['>'] = { PC_ROLL_COMPARE, PC_ABOVE },
    [PC_AD_UNEQUAL] = { PC_ROLL_COMPARE, PC_UNEQUAL },
    [PC_AD_AT_MOST] = { PC_ROLL_COMPARE, PC_AT_MOST },
    [PC_AD_AT_LEAST] = { PC_ROLL_COMPARE, PC_AT_LEAST },
  };

  return operations[sign];
}

static PcPart *
combine_pairs (PcAdMachine *machine, int sign, const PcPart *a, const PcPart *b)
{
  g_autoptr (PcTally) tally = pc_tally_new ();

  if (!pc_meter_admit (
        machine->meter,
        pc_work_tally_products ((double) a->rows->len * b->rows->len, a->bits, b->bits), 0,
        &machine->error))
    return NULL;
  for (guint i = 0; i < a->rows->len; i++)
    for (guint j = 0; j < b->rows->len; j++)
      {
        const PcWeight *left = pc_part_get (a, i), *right = pc_part_get (b, j);

        mpz_addmul (pc_tally_at (tally, pc_ad_calculate (machine, sign, left->value, right->value)),
                    left->ways, right->ways);
        if (++machine->steps >= machine->next_look)
          pc_ad_afford (machine,
                        2 * pc_work_count_bytes (pc_tally_get_length (tally), a->bits + b->bits));
        if (machine->error != NULL)
          return NULL;
      }
  return pc_part_new (&machine->pass, pc_tally_finish (tally), NULL,
                      pc_ad_get_margin (machine, a->noise + b->noise), &machine->error);
}

static PcAdValue
combine_dice (PcAdMachine *machine, int sign, PcAdValue left, PcAdValue right)
{
  gboolean lacks_left = pc_ad_is_empty_die (left), lacks_right = pc_ad_is_empty_die (right);
  g_autoptr (PcPart) a = NULL;
  g_autoptr (PcPart) b = NULL;

  if ((lacks_left && lacks_right)
      || ((lacks_left || lacks_right) && sign != '+' && sign != '-' && sign != '|'))
    return pc_ad_die_new_empty (machine, 0);
  if (sign == '+' && (lacks_left || lacks_right))
    return pc_ad_make_die (machine, pc_ad_hold (lacks_left ? right : left));
  a = pc_ad_get_total (machine, lacks_left ? pc_ad_number (0) : left);
  b = pc_ad_get_total (machine, lacks_right ? pc_ad_number (0) : right);
  if (b == NULL)
    return PC_AD_NOTHING;
  return pc_ad_die_new (machine,
                        find_operation (sign).kind != 0
                          ? pc_operate (find_operation (sign), a, b, PC_BOUNDS_ALL, &machine->error)
                          : combine_pairs (machine, sign, a, b),
                        1);
}

/* Returns (transfer full) one die with the faces that a value stands for after "d". */
static PcPart *
make_face (PcAdMachine *machine, PcAdValue faces)
{
  gint64 n_faces = faces.kind == PC_AD_NUMBER ? MAX (1, ABS (faces.number)) : faces.length;
  g_autoptr (PcTally) tally = NULL;
  GArray *rows;

  if (faces.kind == PC_AD_DIE)
    return pc_ad_get_total (machine, faces);
  if (!pc_meter_admit (machine->meter, (double) n_faces * PC_WORK_A_NEW_ROW,
                       pc_work_count_bytes ((double) n_faces, 0), &machine->error))
    return NULL;
  tally = pc_tally_new ();
  for (guint i = 0; i < faces.length; i++)
    {
      mpz_ptr ways = pc_tally_at (tally, faces.store->items[i]);

      mpz_add_ui (ways, ways, 1);
    }
  rows = pc_tally_finish (tally);
  for (gint64 i = 0; faces.kind == PC_AD_NUMBER && i < n_faces; i++)
    mpz_set_ui (pc_weights_add (rows, MIN (1, faces.number) + i), 1);
  return pc_part_new (&machine->pass, rows, NULL, PC_MARGIN_NONE, &machine->error);
}

static PcAdValue
throw_dice (PcAdMachine *machine, gint64 count, PcAdValue faces)
{
  PcPart *face;

  if (pc_ad_is_empty_die (faces) || (faces.kind == PC_AD_SEQUENCE && faces.length == 0))
    return pc_ad_die_new_empty (machine, 0);
  if (count == 0)
    return pc_ad_make_die (machine, pc_ad_number (0));
  if (count == 1 && faces.kind == PC_AD_DIE)
    return pc_ad_hold (faces);
  face = make_face (machine, faces);
  if (face != NULL && count < 0)
    pc_part_replace (&face,
                     pc_operate_on_one ((PcOperation){ PC_ROLL_NEGATE }, face, &machine->error));
  return pc_ad_die_new (machine, face, ABS (count));
}

static PcAdValue
throw_thrown_number (PcAdMachine *machine, PcAdValue count, PcAdValue faces)
{
  g_autoptr (PcPart) counts = pc_ad_is_empty_die (count) ? NULL : pc_ad_get_total (machine, count);
  PcAdMixture mixture;
  PcAdValue die;

  pc_ad_mixture_init (&mixture, machine);
  for (guint i = 0; counts != NULL && i < counts->rows->len && pc_ad_step (machine); i++)
    {
      const PcWeight *row = pc_part_get (counts, i);
      mpz_ptr weight = pc_ad_mixture_take (
        &mixture, pc_ad_operate (machine, 'd', pc_ad_number (row->value), faces));

      mpz_add (weight, weight, row->ways);
    }
  die = pc_ad_mixture_finish (&mixture, counts != NULL ? counts->noise : 0);
  /* Even without faces, it is one die. */
  if (pc_ad_is_empty_die (die))
    die.die->count = 1;
  return die;
}

static gint64
pick_one (const PcAdMachine *machine, gint64 position, PcAdValue from)
{
  char digits[24];
  gint64 length;

  if (from.kind == PC_AD_SEQUENCE)
    return position >= 1 && position <= from.length ? from.store->items[position - 1] : 0;
  length = g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, ABS (from.number));
  if (position < 1 || position > length)
    return 0;
  return (gint64) (digits[machine->lowest_first ? length - position : position - 1] - '0')
         * (from.number < 0 ? -1 : 1);
}

static PcAdValue
pick (PcAdMachine *machine, PcAdValue positions, PcAdValue from)
{
  const gint64 *all = positions.kind == PC_AD_SEQUENCE ? positions.store->items : &positions.number;
  guint length = positions.kind == PC_AD_SEQUENCE ? positions.length : 1;
  PcWide sum = 0;

  if (positions.kind == PC_AD_DIE)
    pc_ad_fail (machine, _ ("A position must be a number or a sequence, and not a die."));
  else if (from.kind == PC_AD_DIE)
    return pc_ad_pool_pick (machine, from.die, all, length);
  for (guint i = 0; i < length; i++)
    sum += pick_one (machine, all[i], from);
  machine->steps += length;
  return pc_ad_number (pc_ad_narrow (machine, sum));
}

/* A sequence and a number count their matches. Two sequences go by their first difference. */
static gint64
compare_sequences (PcAdMachine *machine, int sign, PcAdValue left, PcAdValue right)
{
  guint length = MAX (left.length, right.length), index = 0;
  gint64 tallies[3] = { 0 };

  machine->steps += length / 8;
  if (left.kind != right.kind)
    {
      const gint64 *items = (left.kind == PC_AD_SEQUENCE ? left : right).store->items;
      gint64 number = (left.kind == PC_AD_SEQUENCE ? right : left).number;

      for (; index < length; index++)
        {
          tallies[left.kind == PC_AD_SEQUENCE ? 0 : 2] += items[index] < number;
          tallies[1] += items[index] == number;
        }
      tallies[left.kind == PC_AD_SEQUENCE ? 2 : 0] = length - tallies[0] - tallies[1] - tallies[2];
      return tallies[0] * pc_ad_calculate (machine, sign, 0, 1)
             + tallies[1] * pc_ad_calculate (machine, sign, 0, 0)
             + tallies[2] * pc_ad_calculate (machine, sign, 1, 0);
    }
  length = MIN (left.length, right.length);
  while (index < length && left.store->items[index] == right.store->items[index])
    index++;
  return index < length
           ? pc_ad_calculate (machine, sign, left.store->items[index], right.store->items[index])
           : pc_ad_calculate (machine, sign, left.length, right.length);
}

static PcAdValue
make_die (PcAdMachine *machine, int sign, PcAdValue left, PcAdValue right)
{
  if (sign == '@')
    return pick (machine, left, right);
  if (sign != 'd')
    return combine_dice (machine, sign, left, right);
  return left.kind == PC_AD_DIE ? throw_thrown_number (machine, left, right)
                                : throw_dice (machine, pc_ad_add_up (machine, left), right);
}

PcAdValue
pc_ad_operate (PcAdMachine *machine, int sign, PcAdValue left, PcAdValue right)
{
  if (machine->error != NULL)
    return PC_AD_NOTHING;
  if (sign == 'd' || left.kind == PC_AD_DIE || right.kind == PC_AD_DIE)
    {
      PcAdValue operands[] = { left, right, pc_ad_number (machine->lowest_first) }, die;

      if (pc_ad_recall (machine, sign, operands, 3, &die))
        return die;
      die = make_die (machine, sign, left, right);
      pc_ad_remember (machine, sign, operands, 3, die);
      return die;
    }
  if (sign == '@')
    return pick (machine, left, right);
  if (find_operation (sign).kind == PC_ROLL_COMPARE
      && (left.kind == PC_AD_SEQUENCE || right.kind == PC_AD_SEQUENCE))
    return pc_ad_number (compare_sequences (machine, sign, left, right));
  return pc_ad_number (
    pc_ad_calculate (machine, sign, pc_ad_add_up (machine, left), pc_ad_add_up (machine, right)));
}

static gint64
measure (PcAdValue value)
{
  gint64 n_digits = 1;

  if (value.kind != PC_AD_NUMBER)
    return value.kind == PC_AD_DIE ? value.die->count : value.length;
  for (gint64 rest = value.number / 10; rest != 0; rest /= 10)
    n_digits++;
  return n_digits;
}

/* A pool stays one. */
static PcAdValue
negate_dice (PcAdMachine *machine, PcAdValue dice)
{
  PcAdValue negated;

  if (pc_ad_is_empty_die (dice))
    return pc_ad_hold (dice);
  if (pc_ad_recall (machine, '-', &dice, 1, &negated))
    return negated;
  negated = pc_ad_die_new (
    machine, pc_operate_on_one ((PcOperation){ PC_ROLL_NEGATE }, dice.die->face, &machine->error),
    dice.die->count);
  pc_ad_remember (machine, '-', &dice, 1, negated);
  return negated;
}

PcAdValue
pc_ad_operate_on_one (PcAdMachine *machine, int sign, PcAdValue operand)
{
  if (machine->error != NULL || sign == '+')
    return pc_ad_hold (operand);
  if (sign == '#')
    return pc_ad_number (measure (operand));
  if (sign == 'd')
    return pc_ad_operate (machine, 'd', pc_ad_number (1), operand);
  if (operand.kind == PC_AD_DIE)
    return sign == '!' ? pc_ad_operate (machine, '=', operand, pc_ad_number (0))
                       : negate_dice (machine, operand);
  return pc_ad_number (sign == '!' ? pc_ad_add_up (machine, operand) == 0
                                   : -pc_ad_add_up (machine, operand));
}
