/* SPDX-License-Identifier: MIT */

#include "base/format.h"

#include "base/decimal.h"
#include "base/numerals.h"

#include <glib/gi18n.h>
#include <math.h>

#define ABOUT "≈\u00a0"
#define TIMES "\u00a0×\u00a0"
#define FULL_COUNT_BELOW 1e15
#define EXCERPT_LENGTH 40

static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };

static char *
positional (PcDecimal decimal)
{
  GString *text = g_string_new (decimal.negative ? "−" : "");
  PcNumerals numerals = pc_numerals_get ();

  pc_decimal_append (&decimal, text, &numerals);
  return g_string_free (text, FALSE);
}

static char *
scientific (PcDecimal decimal, const char *times)
{
  g_autofree char *power = pc_format_power_of_ten (decimal.exponent);
  g_autofree char *mantissa = NULL;

  decimal.exponent = 0;
  mantissa = positional (decimal);
  return g_strconcat (mantissa, times, power, NULL);
}

/* The shorter of the two, without zeros at the end. */
static char *
compact (PcDecimal decimal, long largest_exponent)
{
  pc_decimal_trim (&decimal);
  return decimal.exponent < -5 || decimal.exponent > largest_exponent ? scientific (decimal, TIMES)
                                                                      : positional (decimal);
}

static char *
percent (PcDecimal chance)
{
  g_autofree char *number = NULL;

  if (chance.digits[0] != '0')
    chance.exponent += 2;
  number = positional (chance);
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%s %%"), number);
}

char *
pc_format_integer (gint64 number)
{
  PcDecimal decimal = { .negative = number < 0 };

  decimal.exponent = g_snprintf (decimal.digits, sizeof decimal.digits, "%" G_GUINT64_FORMAT,
                                 number < 0 ? -(guint64) number : (guint64) number)
                     - 1;
  return positional (decimal);
}

char *
pc_format_count (mpfr_srcptr count)
{
  g_autofree char *number = NULL;

  if (mpfr_cmp_d (count, FULL_COUNT_BELOW) < 0)
    return pc_format_integer (mpfr_get_si (count, MPFR_RNDN));
  number = scientific (pc_decimal_round (count, 5, PC_TIES_UP), TIMES);
  return g_strconcat (ABOUT, number, NULL);
}

char *
pc_format_chance (mpfr_srcptr chance)
{
  PcDecimal decimal = pc_decimal_round (chance, 3, PC_TIES_UP);
  g_autofree char *bound = NULL;
  PC_REAL (scaled);

  if (decimal.exponent < -5)
    return scientific (decimal, TIMES);
  if (decimal.exponent < 0 || mpfr_zero_p (chance) || mpfr_cmp_ui (chance, 1) == 0)
    return percent (decimal);

  /* Three digits would claim certainty. */
  mpfr_mul_ui (scaled, chance, 10000, MPFR_RNDN);
  mpfr_sub_ui (scaled, scaled, 9999, MPFR_RNDN);
  if (mpfr_cmp_d (scaled, 1e-20) < 0)
    return percent (pc_decimal_round (chance, 4, PC_TIES_UP));
  bound = percent ((PcDecimal){ .digits = "9999", .exponent = -1 });
  return g_strconcat ("> ", bound, NULL);
}

char *
pc_format_below (long exponent)
{
  g_autofree char *power =
    pc_format_power_of_ten ((long) ceil ((double) exponent * G_LOG_2_BASE_10));

  return g_strconcat ("< ", power, NULL);
}

char *
pc_format_odds (mpfr_srcptr chance)
{
  g_autofree char *number = NULL;
  PcDecimal decimal;
  PC_REAL (odds);

  mpfr_ui_div (odds, 1, chance, MPFR_RNDN);
  decimal = pc_decimal_round (odds, 3, PC_TIES_UP);
  if (decimal.exponent >= 3 && decimal.exponent < 9)
    decimal = pc_decimal_round (odds, decimal.exponent + 1, PC_TIES_UP);
  number = compact (decimal, 8);
  if (decimal.exact && (mpfr_cmp_ui (chance, 1) == 0 || mpfr_cmp_d (chance, 0.999) < 0))
    return g_strdup_printf (_ ("1 in %s"), number);
  return g_strdup_printf (_ ("about 1 in %s"), number);
}

char *
pc_format_real (mpfr_srcptr number)
{
  const guint most = PC_DECIMAL_DIGITS - 6;
  long magnitude = pc_decimal_round (number, most, PC_TIES_UP).exponent;
  guint to_hundredths = CLAMP (magnitude + 3, 3, most - 1);
  PcDecimal decimal = pc_decimal_round (number, to_hundredths + 1, PC_TIES_UP);
  g_autofree char *rounded = NULL;

  /* One more digit is worth it if it is the last, as in 13.125. */
  if (decimal.exact)
    return compact (decimal, most - 3);
  decimal = pc_decimal_round (number, to_hundredths, PC_TIES_UP);
  rounded =
    magnitude < -5 || magnitude > most - 3 ? scientific (decimal, TIMES) : positional (decimal);
  return g_strconcat (ABOUT, rounded, NULL);
}

char *
pc_format_fixed (mpfr_srcptr number, int decimals)
{
  PcDecimal first = pc_decimal_round (number, PC_DECIMAL_DIGITS - 1, PC_TIES_UP), rounded;
  long n_digits = first.exponent + 1 + decimals;

  if (n_digits <= 0)
    return n_digits == 0 && first.digits[0] >= '5' ? positional ((PcDecimal){ "1", -decimals })
                                                   : NULL;
  rounded = pc_decimal_round (number, n_digits, PC_TIES_UP);
  if (rounded.exponent > first.exponent)
    g_strlcat (rounded.digits, "0", sizeof rounded.digits);
  return positional (rounded);
}

char *
pc_format_scientific (mpfr_srcptr number)
{
  return scientific (pc_decimal_round (number, 3, PC_TIES_UP), "×");
}

char *
pc_format_rounded (double number, guint n_digits)
{
  PC_REAL (real);

  mpfr_set_d (real, number, MPFR_RNDN);
  return compact (pc_decimal_round (real, n_digits, PC_TIES_UP), 8);
}

char *
pc_format_round_chance (guint digits, long exponent)
{
  PcDecimal decimal = { 0 };
  int length = g_snprintf (decimal.digits, sizeof decimal.digits, "%u", digits);

  decimal.exponent = digits > 0 ? exponent + length - 1 : 0;
  pc_decimal_trim (&decimal);
  if (decimal.exponent >= -5)
    return percent (decimal);
  return g_str_equal (decimal.digits, "1") ? pc_format_power_of_ten (decimal.exponent)
                                           : scientific (decimal, TIMES);
}

char *
pc_format_power_of_ten (long exponent)
{
  g_autofree char *digits = g_strdup_printf ("%ld", exponent);
  GString *text = g_string_new ("10");

  for (const char *digit = digits; *digit != '\0'; digit++)
    g_string_append (text, *digit == '-' ? "⁻" : raised[*digit - '0']);
  return g_string_free (text, FALSE);
}

char *
pc_format_time (double seconds)
{
  g_autofree char *number = pc_format_rounded (seconds < 1 ? seconds * 1000 : seconds, 2);

  return g_strdup_printf (seconds < 1 ? _ ("%s ms") : _ ("%s s"), number);
}

char *
pc_format_duration (double seconds)
{
  const double minute = 60, hour = 60 * minute, day = 24 * hour, year = 365.25 * day;
  double unit = seconds < 2 * minute ? 1
                : seconds < 2 * hour ? minute
                : seconds < 2 * day  ? hour
                : seconds < 2 * year ? day
                                     : year;
  g_autofree char *number = NULL;
  gulong n;

  if (seconds > 14e9 * year)
    return g_strdup (_ ("longer than the age of the universe"));
  n = (gulong) MAX (1, round (seconds / unit));
  number = pc_format_rounded ((double) n, 2);
  if (unit == 1)
    return g_strdup_printf (ngettext ("about %s second", "about %s seconds", n), number);
  if (unit == minute)
    return g_strdup_printf (ngettext ("about %s minute", "about %s minutes", n), number);
  if (unit == hour)
    return g_strdup_printf (ngettext ("about %s hour", "about %s hours", n), number);
  if (unit == day)
    return g_strdup_printf (ngettext ("about %s day", "about %s days", n), number);
  return g_strdup_printf (ngettext ("about %s year", "about %s years", n), number);
}

char *
pc_format_range (PcRange range)
{
  g_autofree char *from = pc_format_integer (range.from);
  g_autofree char *to = pc_format_integer (range.to);

  if (range.from == range.to)
    return g_steal_pointer (&from);
  if (range.from == G_MININT64)
    return g_strdup_printf (_ ("at most %s"), to);
  if (range.to == G_MAXINT64)
    return g_strdup_printf (_ ("at least %s"), from);
  /* Translators: a range of sums, such as "10 to 12". */
  return g_strdup_printf (_ ("%s to %s"), from, to);
}

/* Moves past `start`, if the text starts with that. */
static gboolean
skip (const char **text, const char *start)
{
  gboolean is_there = g_str_has_prefix (*text, start);

  *text += is_there ? strlen (start) : 0;
  return is_there;
}

static gsize
move_digits (const char **text, GString *number)
{
  gsize length = strspn (*text, "0123456789");

  g_string_append_len (number, *text, (gssize) length);
  *text += length;
  return length;
}

/* Fails unless the groups are the locale's, so that a name such as "1,2" stays a name. */
static gboolean
move_whole_part (const char **text, GString *number, const PcNumerals *numerals)
{
  const char *next = *text;
  gsize first = number->len;

  while (move_digits (text, number) > 0 && *numerals->separator != '\0')
    skip (text, numerals->separator);
  for (gsize i = first; i < number->len; i++)
    if (*next++ != number->str[i]
        || (i + 1 < number->len && pc_numerals_separate (numerals, (long) (number->len - i - 1))
            && !skip (&next, numerals->separator)))
      return FALSE;
  return number->len > first && next == *text;
}

static gboolean
move_exponent (const char **text, GString *number)
{
  gsize first = g_string_append (number, skip (text, "⁻") ? "e-" : "e+")->len;

  for (guint digit = 0; digit < G_N_ELEMENTS (raised);)
    if (skip (text, raised[digit]))
      {
        g_string_append_c (number, (char) ('0' + digit));
        digit = 0;
      }
    else
      digit++;
  if (number->len == first + 1)
    g_string_insert_c (number, (gssize) first, '0');
  return number->len > first;
}

char *
pc_format_for_spreadsheet (const char *text, const char *mark)
{
  PcNumerals numerals = pc_numerals_get ();
  g_autoptr (GString) number = g_string_new (NULL);

  if (!skip (&text, ABOUT))
    skip (&text, "≈\u202f");
  g_string_append (number, skip (&text, "−") ? "-" : "");
  if (!move_whole_part (&text, number, &numerals)
      || (skip (&text, numerals.mark) && move_digits (&text, g_string_append (number, mark)) == 0)
      || ((skip (&text, "×10") || skip (&text, TIMES "10")) && !move_exponent (&text, number)))
    return NULL;
  return *text == '\0' ? g_strdup (number->str) : NULL;
}

char *
pc_format_excerpt (const char *text)
{
  g_autofree char *valid =
    g_utf8_make_valid (text, (gssize) strnlen (text, 4 * (gsize) (EXCERPT_LENGTH + 1)));
  GString *excerpt = g_string_new (NULL);
  const char *next = valid;

  for (guint i = 0; i < EXCERPT_LENGTH && *next != '\0'; i++, next = g_utf8_next_char (next))
    {
      gunichar character = g_utf8_get_char (next);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? ' ' : character);
    }
  if (*next != '\0')
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}
