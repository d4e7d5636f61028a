/* SPDX-License-Identifier: MIT */

/* A dice term such as 4d6r1kh3: the faces of its dice, and what its modifiers do. */

#pragma once

#include "roll/bounds.h"
#include "roll/symbol.h"

typedef enum
{
  PC_EQUAL,
  PC_UNEQUAL,
  PC_BELOW,
  PC_AT_MOST,
  PC_ABOVE,
  PC_AT_LEAST,
  PC_N_COMPARISONS
} PcComparison;

typedef struct
{
  const char *spelling;
  gunichar sign;      /* The same in one character. */
  const char *phrase; /* Not yet translated. */
} PcComparator;

extern const PcComparator pc_comparators[PC_N_COMPARISONS];

/* A number that is thrown leaves a "hole", which names one of the roll's operands; see roll.h. */
typedef struct
{
  PcComparison comparison;
  gint64 number;
  guint64 span; /* A run of equal or unequal values goes this much further. */
  guint hole;
  PcSymbol symbol;   /* If it has a key, this is matched instead of a number… */
  gboolean is_label; /* …or the label with this text is, whose place becomes the number. */
} PcMatch;

typedef struct
{
  gint64 value;
  gint64 weight;
  gboolean continues; /* It was typed in one run with the face before. */
} PcFace;

typedef struct
{
  gboolean drops;
  gboolean highest;
  gint64 dice;
  guint hole;
} PcKeep;

typedef enum
{
  PC_EXPLODE_NEVER,
  PC_EXPLODE_INTO_DICE, /* ! */
  PC_EXPLODE_INTO_SAME, /* !! */
} PcExplode;

/* The modifiers apply in the order of the fields. */
typedef struct
{
  PcRange faces;  /* The lowest and the highest. */
  GArray *custom; /* PcFace, as typed; NULL if every face between those is there once. */
  GArray *marks;  /* PcMark. If not NULL, the value of a face is the index of what it shows. */
  guint faces_hole;
  GArray *rerolls; /* PcMatch; any of them will do. */
  gboolean reroll_once;
  PcExplode explode;
  gboolean explode_once;
  PcMatch explode_on;
  int given;     /* If 1, it is known to show a face that matches `explode_on`; if −1, another. */
  PcRange clamp; /* What a die counts as, at least and at most. */
  GArray *keeps; /* PcKeep. */
  gboolean counts;
  PcMatch count_on;
  gboolean fails; /* Takes one away for each die that matches. */
  PcMatch fail_on;
} PcTerm;

/* Whether `left` stands to `right` as the comparison says. */
gboolean pc_compare (gint64 left, PcComparison comparison, gint64 right);

static inline gboolean
pc_match_holds (PcMatch match, gint64 value)
{
  gboolean in_run = value > match.number && (guint64) value - (guint64) match.number <= match.span;

  return pc_compare (in_run ? match.number : value, match.comparison, match.number);
}

static inline gboolean
pc_match_is_symbol (PcMatch match)
{
  return match.symbol.key != NULL && !match.is_label;
}

static inline gboolean
pc_match_holds_for_mark (PcMatch match, const PcMark *mark)
{
  return pc_match_is_symbol (match)
           ? (pc_mark_count (mark, match.symbol) > 0) == (match.comparison == PC_EQUAL)
           : pc_match_holds (match, mark->number);
}

/* The values that a match tells apart: beyond them on either side, all are alike. */
static inline PcBounds
pc_match_get_thresholds (PcMatch match)
{
  return (PcBounds){ match.number, (long double) match.number + match.span };
}

/* Returns (transfer full) unmodified dice with every face in the range. */
PcTerm *pc_term_new (PcRange faces);

/* Returns (transfer full) a term to change. A roll's own term is shared, and never changes. */
PcTerm *pc_term_copy (const PcTerm *self);

PcTerm *pc_term_ref (const PcTerm *self);
void pc_term_unref (PcTerm *self);

/* Whether it keeps, drops or counts. */
static inline gboolean
pc_term_selects (const PcTerm *self)
{
  return self->keeps->len > 0 || self->counts;
}

/* Whether the faces are evenly numbered and there is no modifier. */
gboolean pc_term_is_standard (const PcTerm *self);

/* The number of faces, and one of them. */
gint64 pc_term_count_faces (const PcTerm *self);
PcFace pc_term_get_face (const PcTerm *self, gint64 index);

/* Returns (transfer full) the faces in order, as a PcRange array of runs within which no modifier
 * tells one from another, nor does `also`. It is short however many faces there are. */
GArray *pc_term_list_runs (const PcTerm *self, PcMatch also);

/* Returns (transfer none) what a face shows. */
static inline PcMark
pc_term_get_mark (const PcTerm *self, gint64 face)
{
  return self->marks != NULL ? g_array_index (self->marks, PcMark, face) : (PcMark){ face, TRUE };
}

gboolean pc_term_matches (const PcTerm *self, PcMatch match, gint64 face);

/* The lowest and the highest number on its faces. */
PcRange pc_term_find_numbers (const PcTerm *self);

/* Whether any face passes the match. */
gboolean pc_term_can_match (const PcTerm *self, PcMatch match);

/* Whether some faces pass the match and others fail. */
gboolean pc_term_is_split_by (const PcTerm *self, PcMatch match);

/* What happens to a die that shows this face. */
gboolean pc_term_rerolls (const PcTerm *self, gint64 face);
gboolean pc_term_can_stay (const PcTerm *self, gint64 face);
gboolean pc_term_explodes (const PcTerm *self, gint64 face);

/* What a die counts as. */
static inline gint64
pc_term_clamp (const PcTerm *self, gint64 value)
{
  return CLAMP (value, self->clamp.from, self->clamp.to);
}

/* What a kept die adds to the result: its value or, where successes are counted, 1, 0 or −1. */
gint64 pc_term_score_mark (const PcTerm *self, const PcMark *mark);

/* The same for a die without symbols. */
static inline gint64
pc_term_score (const PcTerm *self, gint64 value)
{
  return self->counts ? pc_term_score_mark (self, &(PcMark){ value }) : value;
}

static inline gboolean
pc_term_counts_symbols (const PcTerm *self)
{
  return self->counts
         && (pc_match_is_symbol (self->count_on)
             || (self->fails && pc_match_is_symbol (self->fail_on)));
}

/* The values that its counting tells apart, if it counts. */
PcBounds pc_term_find_thresholds (const PcTerm *self);

/* What a face adds to its die. One that explodes into dice has each of them counted by itself. */
static inline gint64
pc_term_get_worth (const PcTerm *self, gint64 face)
{
  PcMark mark = pc_term_get_mark (self, face);

  if (self->explode != PC_EXPLODE_INTO_DICE)
    return mark.number;
  mark.number = pc_term_clamp (self, mark.number);
  return pc_term_score_mark (self, &mark);
}

/* Whether a die is counted as a whole, and not each throw that it explodes into. */
static inline gboolean
pc_term_counts_whole_dice (const PcTerm *self)
{
  return self->counts && self->explode != PC_EXPLODE_INTO_DICE;
}

/* Of so many dice in ascending order, those that are kept. */
PcSpan pc_term_find_kept (const PcTerm *self, gsize dice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PcTerm, pc_term_unref)
