/* SPDX-License-Identifier: MIT */

#include "support/random-roll.h"

#define PICK(maker, choices)                                                                       \
  (choices)[g_rand_int_range ((maker)->random, 0, G_N_ELEMENTS (choices))]

typedef struct
{
  GString *text;
  GRand *random;
  RollFeatures features;
  int n_bound;
  gboolean is_in_game;
} Maker;

static void add_pattern (Maker *self, const char *pattern, int depth);

static gboolean
once_in (Maker *self, int times)
{
  return g_rand_int_range (self->random, 0, times) == 0;
}

static void
add_selection (Maker *self)
{
  static const char *const keeps[] = { "",    "",       "kh1",    "kh2", "kl2", "dl1",
                                       "dh1", "dl1dh1", "kh3kl1", "dl9", "kh9" };
  static const char *const counting[] = { "", "", "", "cs>=2", "cs1", "cs!=2" };
  static const char *const more[] = { "kh(%)", "cs>=2f1", "cs2..3", "cs<(%)", "dl1cs>2f<=(%)" };

  if (self->features & WITH_POOLS && once_in (self, 6))
    add_pattern (self, PICK (self, more), 0);
  else if (!(self->features & WITH_POOLS) || once_in (self, 2))
    {
      g_string_append (self->text, PICK (self, keeps));
      g_string_append (self->text, PICK (self, counting));
    }
}

static void
add_symbols (Maker *self)
{
  static const char *const dice[] = { "d{\"a\",\"b\",\"\":2}", "2d{\"a\"+\"b\",2*\"a\",\"\"}",
                                      "3d{1+\"a\",2+\"b\",2,3+\"a\"}", "2d{1..2+\"a\",3+\"b\"}",
                                      "(d2)d{d{1+\"a\",2}ro1,4+\"b\":2}" };
  static const char *const modifiers[] = {
    "",     "",    "",    "ro\"a\"", "r\"b\"",        "!o\"a\"",     "!!o\"b\"",
    "min2", "kh1", "dl1", "cs\"a\"", "cs\"a\"f\"b\"", "kl1cs!=\"b\""
  };
  static const char *const explosions[] = { "!\"b\"", "!!\"b\"" };

  if (once_in (self, 5))
    g_string_append (self->text, "draw(3,{1..2+\"a\",1..2+\"b\",3:2})");
  else
    g_string_append (g_string_append (self->text, PICK (self, dice)),
                     self->features & WITH_EXPLOSIONS && once_in (self, 3)
                       ? PICK (self, explosions)
                       : PICK (self, modifiers));
}

static void
add_dice (Maker *self)
{
  static const char *const counts[] = { "", "0", "2", "2", "3", "3", "4", "(d3)", "(d2-1)" };
  static const char *const faces[] = {
    "d1", "d2", "d3", "d4", "d5", "dF", "d{1,1,2}", "d{-2,0:3,5}", "d{2,4,6}", "d{1,1000000000,7}"
  };
  static const char *const rerolls[] = { "", "", "", "r1", "ro<3", "r1r2", "ro2" };
  static const char *const explosions[] = { "", "", "!", "!!", "e1", "!!>=3", "!<0" };
  static const char *const more[] = { "d{2..4}",      "d{0..1:2,3}", "d{d2,3}", "d{2d2kh1}ro1",
                                      "d(%)",         "d3min2",      "d4max2",  "d2!o",
                                      "d3!!o>=2max4", "d3xo1min2",   "d3ro<(%)" };

  g_string_append (self->text, PICK (self, counts));
  if (self->features & WITH_POOLS && once_in (self, 3))
    add_pattern (self, PICK (self, more), 0);
  else
    {
      g_string_append (self->text, PICK (self, faces));
      g_string_append (self->text, PICK (self, rerolls));
      if (self->features & WITH_EXPLOSIONS)
        g_string_append (self->text, PICK (self, explosions));
    }
  add_selection (self);
}

static gboolean
add_word (Maker *self)
{
  if (self->n_bound == 0 || once_in (self, 4))
    return FALSE;
  g_string_append_c (self->text, (char) ('p' + g_rand_int_range (self->random, 0, self->n_bound)));
  return TRUE;
}

static void
add_pool (Maker *self, int depth)
{
  static const char *const patterns[] = {
    "{#,#}&",           "{%,d2,#}&",         "pool(@,@)&",           "pool(@)&",
    "pool(2d3,d4,d2)&", "draw(%,{1..3:2})&", "draw(3,{1:3,2,5:2})&", "#"
  };

  if (add_word (self))
    return;
  if (self->features & WITH_SYMBOLS && once_in (self, 2))
    add_symbols (self);
  else if (depth < 0 || once_in (self, 2))
    add_dice (self);
  else
    add_pattern (self, PICK (self, patterns), depth - 1);
}

/* What the rule of a game does while n is above 0. */
static void
add_turn (Maker *self, int depth)
{
  static const char *const calls[] = { "f(n-1)", "f(n-d2)", "f(n-1)", "d2+f(n-1)",
                                       "f(n-1)-f(n-2)" };
  static const char *const loops[] = { "if(d2=1,f(n),f(n-1))", "on(d3,1:1+f(n),2:f(n-1),n)",
                                       "if(d3=1,max(d3,f(n)),f(n-1))", "f(n-1)+if(d2=1,0,f(n)+1)",
                                       "f(n-d2!+1)" };
  static const char *const turns[] = { "(#)+;",
                                       "n-2*(;)",
                                       "if(#,;,;)",
                                       "on(d3,1:;,<=n:#,;)",
                                       "(let $=@ in f(n-1-((#)>0))+(#))",
                                       "max(#,;)",
                                       "{;,d2}kh1",
                                       "(let $=; in (#)*(#))",
                                       "repeat(2,;)",
                                       "f(min(n-1,;))",
                                       "((;) mod 2)d2",
                                       "if(;,#,f(n-1))",
                                       "d{;,1}",
                                       "(let $=(n)d2 in f(n-max(1,count(~,1)))*alike(~))",
                                       "sum(h` in 1..2:f(n-h`)*h`)" };

  if (depth >= 0 && !once_in (self, 4))
    add_pattern (self, PICK (self, turns), depth - 1);
  else
    g_string_append (self->text, self->features & WITH_EXPLOSIONS && once_in (self, 2)
                                   ? PICK (self, loops)
                                   : PICK (self, calls));
}

/* Returns whether it has added a roll of the kinds that only some features bring. */
static gboolean
add_special (Maker *self, int depth)
{
  static const char *const questions[] = {
    "count(@,\"a\")",
    "count(@,!=\"b\")",
    "beats(@,@)",
    "(let $=@ in count(~,highest(~))+10*(#))",
    "(let $=@ in count(~,\"a\")>count(~,\"b\"))",
    "(let $=@ in 2*count(~,\"a\")-count(~,\"b\")+10*(#))",
    "(let $=@ in count(pool(~,@),\"a\")*straight(~))",
    "(let $=@ in sum(g` in 0..3:g`*count(~,g`)^2+1))",
    "min(g` in 1..2:g`*(#))",
    "(let a`=@,b`=@ in max(g` in 1..3:if(count(a`,g`)>count(b`,g`),g`,0))+10*distinct(b`))",
    "(let a`=@,b`=@ in beats(a`,b`)-10*beats(b`,a`))",
    "on(d{1+\"a\",2+\"b\",2},\"a\":#,?%:#,#)",
    "(let a`=d{\"a\",\"b\",\"\"} in on(a`,\"b\":#,7)*count(a`,\"a\"))",
    "on(if(#,\"x\",\"y\"),\"Y\":#,#)",
  };
  gboolean was_in_game = self->is_in_game;

  if (self->features & WITH_GAMES && depth > 0 && !once_in (self, was_in_game ? 1 : 4))
    {
      g_string_append (self->text, "(let f(n)=if(n<=0,");
      self->is_in_game = TRUE;
      add_pattern (self, "#,", depth - 2);
      add_turn (self, depth - 1);
      self->is_in_game = was_in_game;
      g_string_append (self->text, once_in (self, 3) ? ") in f(d2))" : ") in f(2))");
    }
  else if (self->features & WITH_SYMBOLS && depth >= 0 && !once_in (self, 3))
    add_pattern (self, PICK (self, questions), depth - 2);
  else if (self->features & WITH_GAMES && depth >= 0 && once_in (self, 3))
    add_pattern (self, "given(#,?2)", depth - 1);
  else if (self->is_in_game && once_in (self, 5))
    g_string_append_c (self->text, 'n');
  else
    return FALSE;
  return TRUE;
}

static void
add_roll (Maker *self, int depth)
{
  static const char *const sums[] = {
    "#+#",  "#-#",    "(#)*(#)",  "(#)/(d3)",   "(#)/-2",      "(#)?(#)",          "(#)?3",
    "-(#)", "abs(#)", "max(#,#)", "min(#,#,2)", "repeat(2,#)", "on(#,?2:#,1:4,#)",
  };
  static const char *const readings[] = {
    "count(@,?2)",  "count(@,2..3)", "count(@,?%)", "highest(@,2)", "lowest(@)",
    "highest(@,%)", "nth(@,2)",      "nth(@,-1)",   "alike(@)",     "alike(@,2)",
    "straight(@)",  "distinct(@)",   "@",
  };
  static const char *const others[] = {
    "(let $=@ in #+10*(#))",
    "(let $=@ in (#)*(#)-(#))",
    "(let $=@ in if(#,#,#))",
    "(let $=@ in repeat(2,#)+(#))",
    "(let $=@ in max(#,#))",
    "(#) mod (%)",
    "(#)^(%)",
    "ceil((#)/(%))",
    "round((#)/-2)",
    "(not (#))",
    "((#) and (#))",
    "((#)?2 or (#))",
    "if(#,#,#)",
    "on(#,?%:#,1..2:7,#)",
    "repeat(%,#)",
    "explode(#,?2,%)",
    "until(3,#)",
    "until(%,d3)",
    "2d{#,1}",
  };

  if (add_special (self, depth))
    return;
  if (self->features & WITH_POOLS && once_in (self, depth > 0 ? 5 : 2))
    add_pattern (self, PICK (self, readings), depth);
  else if (depth > 0 && self->features & WITH_POOLS && !once_in (self, 3))
    add_pattern (self, PICK (self, others), depth - 1);
  else if (depth > 0 && !once_in (self, 4))
    add_pattern (self, PICK (self, sums), depth - 1);
  else if (once_in (self, 6))
    g_string_append_printf (self->text, "%d", g_rand_int_range (self->random, -2, 6));
  else if (!add_word (self))
    add_dice (self);
}

/* "#" is another roll, "@" a pool, "%" a small number, "?" a comparison, "&" keeps and counts, and
 * "$" a word that is bound from the next space on. "~" is that word, ";" a turn of a game, and "`"
 * tells a name from those around it. */
static void
add_pattern (Maker *self, const char *pattern, int depth)
{
  static const char *const comparisons[] = { "<", "<=", "=", "!=", ">=", ">" };
  static const char *const numbers[] = { "2", "3", "d2", "d3", "d3-1" };
  int n_bound = self->n_bound;
  gboolean binds = FALSE;

  for (const char *next = pattern; *next != '\0'; next++)
    if (*next == '#')
      add_roll (self, depth);
    else if (*next == '@')
      add_pool (self, depth);
    else if (*next == ';')
      add_turn (self, depth);
    else if (*next == '`')
      g_string_append_printf (self->text, "_%d", depth + 10);
    else if (*next == '~')
      g_string_append_c (self->text, (char) ('p' + n_bound));
    else if (*next == '&')
      add_selection (self);
    else if (*next == '?')
      g_string_append (self->text, PICK (self, comparisons));
    else if (*next != '%')
      {
        binds |= *next == '$';
        self->n_bound = n_bound + (binds && (*next == ' ' || self->n_bound > n_bound));
        g_string_append_c (self->text, *next == '$' ? (char) ('p' + n_bound) : *next);
      }
    else if (once_in (self, 2) || !add_word (self))
      g_string_append (self->text, PICK (self, numbers));
  self->n_bound = n_bound;
}

char *
make_random_roll (GRand *random, RollFeatures features)
{
  Maker maker = { g_string_new (NULL), random, features };

  add_roll (&maker, 2);
  return g_string_free (maker.text, FALSE);
}
