/* SPDX-License-Identifier: MIT */

#include "evaluate/pools/walk.h"

#include "evaluate/pools/kind.h"
#include "evaluate/pools/route.h"

/* In nanoseconds, which is also about what one limb times another takes. */
#define WORK_BETWEEN_CHECKS 100000
#define WORK_A_STEP 40
#define WORK_A_WALK 20000

/* The inquiries' states are followed by this for each side, and then by the dice of each kind that
 * show later faces. */
typedef struct
{
  gint64 placed; /* The dice that show earlier faces. */
  gint64 shown;  /* Those that show this one, of the kinds that have had their turn. */
} Progress;

typedef struct
{
  const PcPool *pool;
  PcRoute route;
  GArray *kinds; /* PcKind. */
  guint n_sides;
  PcTuples *states;
  PcTuples *next;
  PcTuples *answers; /* Of the states in which nothing more can count. */
  gint64 face;
  PcSighting sighting;
  gint64 *scores; /* What the face adds for each inquiry. */
  const gint64
    *symbols; /* The same for questions about symbols, which each turn has its own of; or NULL. */
  gsize face_shift; /* And how many limbs it moves a packed sum. */
  gint64 more_values;
  gint64 *key;
  PcShares shares;
  gsize work;
  gboolean has_stopped;
  gboolean overflows;
} Walk;

static PcKind *
get_kind (const Walk *self, guint index)
{
  return &g_array_index (self->kinds, PcKind, index);
}

static const PcInquiry *
get_inquiry (const Walk *self, guint index)
{
  return &g_array_index (self->route.inquiries, PcInquiry, index);
}

/* Keys are too short for memcpy() to pay, and `volatile` keeps the compiler from calling it. */
static inline void
copy_key (const Walk *self, const gint64 *key)
{
  for (gsize i = 0; i < self->states->width; i++)
    ((volatile gint64 *) self->key)[i] = key[i];
}

static Progress *
get_progress (const Walk *self, const gint64 *key)
{
  return (Progress *) (key + self->route.width);
}

static gint64 *
get_left (const Walk *self, const gint64 *key)
{
  return (gint64 *) (get_progress (self, key) + self->n_sides);
}

/* The dice of all sides that show this face or an earlier one. */
static inline gint64
count_taken (const Walk *self, const gint64 *key)
{
  gint64 taken = 0;

  for (guint i = 0; i < self->n_sides; i++)
    taken += get_progress (self, key)[i].placed + get_progress (self, key)[i].shown;
  return taken;
}

/* The fixed point of the weight of so many dice of a kind, or 0. */
static gsize
get_point (const Walk *self, guint kind, gint64 dice)
{
  return pc_part_is_rounded (get_kind (self, kind)->die) ? self->route.precision * dice : 0;
}

static void
charge (Walk *self, gsize work)
{
  self->work += work;
  if (self->work < WORK_BETWEEN_CHECKS)
    return;
  self->has_stopped |=
    !pc_meter_charge (self->pool->pass->meter, (double) self->work,
                      pc_tuples_get_bytes (self->states) + pc_tuples_get_bytes (self->next)
                        + pc_tuples_get_bytes (self->answers));
  self->work = 0;
}

/* Adds the weight of a state to the key in a table. The factor is out of 2^point, and without one
 * the weight is used up. */
static inline void
add (Walk *self, PcTuples *table, gsize state, mpz_srcptr factor, gsize point, gsize shift)
{
  mpz_ptr ways = self->states->ways[state];

  if (self->states->sums != NULL)
    {
      GArray **rows = (GArray **) &self->states->sums->pdata[state];
      gsize n_rows = factor != NULL ? (*rows)->len : 0;

      if ((*rows)->len > 0)
        pc_tuples_add_rows (table, self->key, rows, factor, point, (gint64) shift);
      charge (self, WORK_A_STEP
                      + n_rows
                          * (gsize) pc_work_add_products (1, (double) self->route.precision / 2,
                                                          (double) self->route.precision));
      return;
    }
  if (factor == NULL)
    pc_tuples_take (table, self->key, ways);
  else if (point > 0)
    pc_tuples_add_rounded (table, self->key, ways, factor, point);
  else
    pc_tuples_add (table, self->key, ways, factor, shift);
  if (factor != NULL)
    charge (self, WORK_A_STEP + table->width + shift
                    + mpz_size (ways) * (point > 0 ? mpz_size (ways) : mpz_size (factor)));
}

static void
take_next_states (Walk *self)
{
  pc_tuples_free (self->states);
  self->states = self->next;
  self->next = pc_tuples_new (self->states->width, self->states->length);
}

/* How many of the first so many dice of its side a sight has. */
static inline gint64
count_within (PcSight sight, gint64 dice)
{
  return CLAMP (dice, (gint64) sight.ranks.first, (gint64) sight.ranks.end)
         - (gint64) sight.ranks.first;
}

/* Puts so many dice of a kind on the face, in the key. */
static inline void
take_turn (Walk *self, guint kind, gint64 dice)
{
  guint side = get_kind (self, kind)->side;
  Progress *progress = get_progress (self, self->key) + side;
  gint64 before = progress->placed + progress->shown;

  get_left (self, self->key)[kind] -= dice;
  progress->shown += dice;
  for (guint i = 0; self->symbols != NULL && i < self->route.inquiries->len; i++)
    {
      const PcInquiry *inquiry = get_inquiry (self, i);
      PcSight sight = inquiry->question.sights[0];

      if (inquiry->question.symbols != NULL && sight.side == side)
        self->key[inquiry->offset] +=
          self->symbols[inquiry->column]
          * (count_within (sight, before + dice) - count_within (sight, before));
    }
}

/* Shows the face to every other inquiry in the key, after which so many dice still matter. Returns
 * how far the packed sum moves. */
static inline gsize
read_face (Walk *self, gint64 n_needed)
{
  Progress *progress = get_progress (self, self->key);
  PcSighting *sighting = &self->sighting;
  gsize shift = 0;

  sighting->is_last = n_needed == 0;
  sighting->more_values = MIN (self->more_values, n_needed);
  for (guint i = 0; i < self->route.inquiries->len; i++)
    {
      const PcInquiry *inquiry = get_inquiry (self, i);

      sighting->question = &inquiry->question;
      sighting->score = self->scores[i];
      for (guint j = 0; j < inquiry->question.n_sights; j++)
        {
          PcSight sight = inquiry->question.sights[j];

          sighting->placed[j] =
            count_within (sight, progress[sight.side].placed + progress[sight.side].shown);
          sighting->dice[j] =
            sighting->placed[j] - count_within (sight, progress[sight.side].placed);
        }
      if (inquiry == self->route.packed)
        shift = (gsize) sighting->dice[0] * self->face_shift;
      else if (inquiry->question.symbols == NULL
               && !inquiry->step (self->key + inquiry->offset, inquiry->width, sighting))
        self->has_stopped = self->overflows = TRUE;
    }
  for (guint i = 0; i < self->n_sides; i++)
    progress[i] = (Progress){ progress[i].placed + progress[i].shown };
  return shift;
}

/* Reads the last face, and leaves only the answers in the key. */
static gsize
conclude (Walk *self)
{
  gsize shift = read_face (self, 0);

  for (guint i = 0; i < self->route.inquiries->len; i++)
    self->key[i] = self->key[get_inquiry (self, i)->offset + get_inquiry (self, i)->width - 1];
  return shift;
}

/* A factor in fixed point needs no more bits than the weight that it will multiply. */
static void
shorten (const Walk *self, mpz_ptr factor, gsize *point)
{
  gsize needed = self->route.precision + GMP_NUMB_BITS, bits = mpz_size (factor) * GMP_NUMB_BITS;

  if (bits <= needed || bits - needed >= *point)
    return;
  mpz_tdiv_q_2exp (factor, factor, bits - needed);
  *point -= bits - needed;
}

/* Ends a state in which enough dice of one kind show the face. All others may fall as they like. */
static void
finish (Walk *self, gsize state, guint kind)
{
  const gint64 *left = get_left (self, self->key);
  gsize shift, point = 0;
  PC_INTEGER (factor);
  PC_INTEGER (others);

  copy_key (self, pc_tuples_get (self->states, state));
  for (guint i = 0; i < self->kinds->len; i++)
    point += get_point (self, i, left[i]);
  mpz_set (factor, self->shares.enough);
  shorten (self, factor, &point);
  for (guint i = 0; i < self->kinds->len; i++)
    if (i != kind && left[i] > 0)
      {
        pc_kind_count_ways (get_kind (self, i), others, get_kind (self, i)->rest, left[i]);
        shorten (self, others, &point);
        mpz_mul (factor, factor, others);
      }
  take_turn (self, kind, self->shares.needed);
  shift = conclude (self);
  if (mpz_sgn (factor) != 0)
    add (self, self->answers, state, factor, point, shift);
}

static void
spread (Walk *self, gsize state, guint kind, gboolean is_last)
{
  const gint64 *key = pc_tuples_get (self->states, state);
  gint64 left = get_left (self, key)[kind], needed = self->route.end - count_taken (self, key);
  PcShares *shares = &self->shares;

  if (shares->left != left || shares->needed != needed)
    {
      shares->left = left;
      shares->needed = needed;
      self->has_stopped |= !pc_kind_share (get_kind (self, kind), shares);
    }
  if (mpz_sgn (shares->enough) != 0 && !self->has_stopped)
    finish (self, state, kind);
  /* Downwards, since the state's weight is used up where no die shows the face. */
  for (guint i = shares->length; i-- > 0 && !self->has_stopped;)
    {
      gint64 shown = shares->fewest + i;
      gsize shift;

      copy_key (self, key);
      take_turn (self, kind, shown);
      shift = is_last || self->route.only_adds ? read_face (self, needed - shown) : 0;
      add (self, self->next, state,
           shown > 0 || shift > 0 ? g_array_index (shares->ways, PcWeight, i).ways : NULL,
           get_point (self, kind, shown), shift);
    }
  self->work += WORK_A_STEP;
}

typedef struct
{
  gint64 left;
  gint64 taken;
  gsize state;
} Turn;

static int
compare_turns (gconstpointer a, gconstpointer b)
{
  const Turn *first = a, *second = b;

  return first->left != second->left ? pc_compare_sums (&first->left, &second->left)
                                     : pc_compare_sums (&first->taken, &second->taken);
}

/* States with the same shares take their turns together. */
static void
share_face (Walk *self, guint kind, gboolean is_last)
{
  g_autofree Turn *turns = g_new (Turn, self->states->length + 1);

  for (gsize i = 0; i < self->states->length; i++)
    {
      const gint64 *key = pc_tuples_get (self->states, i);

      turns[i] = (Turn){ get_left (self, key)[kind], count_taken (self, key), i };
    }
  qsort (turns, self->states->length, sizeof *turns, compare_turns);
  mpz_sub (get_kind (self, kind)->rest, get_kind (self, kind)->rest, get_kind (self, kind)->here);
  self->shares.left = -1;
  for (gsize i = 0; i < self->states->length && !self->has_stopped; i++)
    spread (self, turns[i].state, kind, is_last);
  take_next_states (self);
}

static gboolean
comes_to (const PcKind *kind, gint64 face)
{
  return kind->faces_left > 0 && pc_kind_peek (kind, 0)->value == face;
}

static void
merge (Walk *self, guint kind, guint into)
{
  gint64 *left = get_left (self, self->key);

  self->next->width--;
  for (gsize i = 0; i < self->states->length; i++)
    {
      copy_key (self, pc_tuples_get (self->states, i));
      left[into] += left[kind];
      left[kind] = left[self->kinds->len - 1];
      add (self, self->next, i, NULL, 0, 0);
    }
  g_array_remove_index_fast (self->kinds, kind);
  take_next_states (self);
}

/* Once past its 12 and 11, a d12 is a d10. */
static void
merge_kinds (Walk *self, gint64 face)
{
  for (guint into = 0; into < self->kinds->len; into++)
    for (guint kind = self->kinds->len - 1;
         kind > into && comes_to (get_kind (self, into), face) && !self->has_stopped; kind--)
      if (pc_kind_equal (get_kind (self, into), get_kind (self, kind)))
        merge (self, kind, into);
}

static gboolean
find_face (const Walk *self, gint64 *face)
{
  gboolean found = FALSE;

  for (guint i = 0; i < self->kinds->len; i++)
    if (get_kind (self, i)->faces_left > 0)
      {
        gint64 value = pc_kind_peek (get_kind (self, i), 0)->value;

        *face = found && (value < *face) == self->route.from_top ? *face : value;
        found = TRUE;
      }
  return found;
}

static gint64
score (const PcInquiry *inquiry, gint64 face)
{
  return inquiry->question.count != NULL ? pc_term_score (inquiry->question.count, face) : face;
}

static gboolean
counts_the_same (const Walk *self, gint64 face)
{
  gboolean same = self->route.only_counts;

  for (guint i = 0; same && i < self->route.inquiries->len; i++)
    same = score (get_inquiry (self, i), face) == self->scores[i];
  return same;
}

static void
come_to (Walk *self, gint64 face)
{
  const PcRoute *route = &self->route;
  guint64 above = (guint64) route->faces.to - (guint64) face,
          below = (guint64) face - (guint64) route->faces.from;

  self->sighting.is_next = ABS ((PcWide) face - self->face) == 1;
  self->face = face;
  self->face_shift = (route->from_top ? above : below) / route->stride * route->limbs;
  self->more_values = (gint64) MIN (route->from_top ? below : above, G_MAXINT64);
  for (guint i = 0; i < route->inquiries->len; i++)
    self->scores[i] = score (get_inquiry (self, i), face);
}

/* Each kind has a turn. It takes the faces after this one along that no inquiry tells from it. */
static void
share_numbers (Walk *self, gint64 face)
{
  guint last = 0;

  for (guint i = 0; i < self->kinds->len; i++)
    mpz_set_ui (get_kind (self, i)->here, 0);
  do
    for (guint i = 0; i < self->kinds->len; i++)
      if (comes_to (get_kind (self, i), face))
        {
          mpz_add (get_kind (self, i)->here, get_kind (self, i)->here,
                   pc_kind_peek (get_kind (self, i), 0)->ways);
          get_kind (self, i)->faces_left--;
          last = MAX (last, i);
        }
  while (find_face (self, &face) && counts_the_same (self, face));
  for (guint i = 0; i <= last && !self->has_stopped; i++)
    if (mpz_sgn (get_kind (self, i)->here) != 0)
      share_face (self, i, i == last);
}

/* Each kind has a turn for each of its faces with this number. */
static void
share_symbols (Walk *self, gint64 face)
{
  for (guint i = 0; i < self->kinds->len; i++)
    for (PcKind *kind = get_kind (self, i); comes_to (kind, face) && !self->has_stopped;)
      {
        const PcWeight *row = pc_kind_peek (kind, 0);
        gint64 next = 0;

        mpz_set (kind->here, row->ways);
        self->symbols = &g_array_index (
          kind->scores, gint64, (row - pc_part_get (kind->die, 0)) * self->pool->asked->len);
        kind->faces_left--;
        share_face (self, i, !find_face (self, &next) || next != face);
      }
}

static double
count_faces_left (const Walk *self)
{
  guint most = 0;

  for (guint i = 0; i < self->kinds->len; i++)
    most = MAX (most, get_kind (self, i)->faces_left);
  return most;
}

static void
go_through_faces (Walk *self)
{
  double n_faces = count_faces_left (self);

  for (gint64 face = 0; !self->has_stopped && self->states->length > 0 && find_face (self, &face);)
    {
      self->has_stopped =
        !pc_meter_continue (self->pool->pass->meter, 1 - count_faces_left (self) / n_faces);
      merge_kinds (self, face);
      come_to (self, face);
      (self->pool->asked->len > 0 ? share_symbols : share_numbers) (self, face);
    }
}

static void
add_answer (Walk *self, gsize state, gsize place, mpz_srcptr ways)
{
  const PcRoute *route = &self->route;
  PcSpan ranks = route->packed->question.sights[0].ranks;
  PcWide value = (PcWide) (route->from_top ? route->faces.to : route->faces.from)
                   * (gint64) (ranks.end - ranks.first)
                 + (route->from_top ? -1 : 1) * (PcWide) place * route->stride;
  mpz_t one;

  if (mpz_sgn (ways) == 0)
    return;
  if (ABS (value) > G_MAXINT64)
    self->has_stopped = self->overflows = TRUE;
  copy_key (self, pc_tuples_get (self->states, state));
  self->key[route->packed - get_inquiry (self, 0)] = (gint64) value;
  pc_tuples_add (self->answers, self->key, ways, mpz_roinit_n (one, &(const mp_limb_t){ 1 }, 1), 0);
  charge (self, WORK_A_STEP + mpz_size (ways));
}

/* Gives each value of the packed sum a tuple of its own. */
static void
unpack (Walk *self)
{
  pc_tuples_free (self->states);
  self->states = self->answers;
  self->answers = pc_tuples_new (self->states->width, 0);
  for (gsize i = 0; i < self->states->length && !self->has_stopped; i++)
    {
      const GArray *rows = self->states->sums != NULL ? self->states->sums->pdata[i] : NULL;
      mpz_t ways;

      for (guint row = 0; rows != NULL && row < rows->len; row++)
        add_answer (self, i, g_array_index (rows, PcWeight, row).value,
                    g_array_index (rows, PcWeight, row).ways);
      for (gsize place = 0;
           place * self->route.limbs < mpz_size (self->states->ways[i]) && !self->has_stopped;
           place++)
        {
          pc_integer_view (ways, self->states->ways[i], place, self->route.limbs);
          add_answer (self, i, place, ways);
        }
    }
}

/* Sets the weight of all outcomes. */
static void
start (Walk *self, mpz_ptr outcomes)
{
  const GArray *groups = self->pool->groups;
  PC_INTEGER (one);
  PC_INTEGER (unit);
  PC_INTEGER (ways);

  mpz_set_ui (one, 1);
  mpz_setbit (unit, self->route.precision);
  mpz_set (outcomes, unit);
  g_array_set_size (self->kinds, groups->len);
  for (guint i = 0; i < groups->len; i++)
    {
      const PcGroup *group = &g_array_index (groups, PcGroup, i);

      pc_kind_init (get_kind (self, i), group, self->route.from_top);
      pc_kind_count_ways (get_kind (self, i), ways, get_kind (self, i)->rest,
                          get_point (self, i, 1) > 0 ? 0 : group->count);
      mpz_mul (outcomes, outcomes, ways);
      get_left (self, self->key)[i] = group->count;
    }
  /* Every state leads on to outcomes of its own, so no weight is more than all of them. */
  self->route.limbs = self->route.precision > 0 ? 1 : mpz_size (outcomes);
  if (self->route.packed != NULL && self->route.precision > 0)
    {
      g_autoptr (GArray) rows = pc_weights_new ();

      mpz_set (pc_weights_add (rows, 0), unit);
      pc_tuples_add_rows (self->states, self->key, &rows, NULL, 0, 0);
    }
  else if (self->route.end > 0)
    pc_tuples_add (self->states, self->key, unit, one, 0);
  else
    pc_tuples_add (self->answers, self->key, outcomes, one, conclude (self));
}

/* The share of the outcomes that the answers fall short of. */
static long double
find_missing (const PcTuples *answers, mpz_srcptr outcomes)
{
  PC_INTEGER (missing);

  mpz_set (missing, outcomes);
  for (gsize i = 0; i < answers->length; i++)
    mpz_sub (missing, missing, answers->ways[i]);
  return exp2l (pc_integer_log2 (missing) - pc_integer_log2 (outcomes));
}

PcTuples *
pc_walk (PcPool *pool, const PcQuestion *questions, gsize n_questions, GError **error)
{
  g_auto (PcRoute) route = { NULL };
  g_autoptr (GArray) kinds = g_array_new (FALSE, FALSE, sizeof (PcKind));
  g_autoptr (GArray) shares = pc_weights_new ();
  g_autofree gint64 *scores = g_new (gint64, n_questions);
  g_autofree gint64 *key = NULL;
  gsize width;
  Walk walk;
  PC_INTEGER (outcomes);

  if (!pc_route_plan (&route, pool, questions, n_questions, error)
      || !pc_meter_admit (pool->pass->meter, WORK_A_WALK, 0, error))
    return NULL;

  width = route.width + pool->sides->len * sizeof (Progress) / sizeof (gint64) + pool->groups->len;
  key = g_new0 (gint64, width);
  g_array_set_clear_func (kinds, (GDestroyNotify) pc_kind_clear);
  walk = (Walk){ pool,
                 route,
                 kinds,
                 pool->sides->len,
                 pc_tuples_new (width, 0),
                 pc_tuples_new (width, 0),
                 pc_tuples_new (n_questions, 0),
                 .scores = scores,
                 .key = key,
                 .shares.ways = shares };
  mpz_init (walk.shares.enough);
  start (&walk, outcomes);
  go_through_faces (&walk);
  if (route.packed != NULL)
    unpack (&walk);
  mpz_clear (walk.shares.enough);
  pc_tuples_free (walk.states);
  pc_tuples_free (walk.next);
  if (!pc_meter_check (pool->pass->meter, error)
      || !pc_check_overflow (walk.overflows ? G_MAXUINT64 : 0, error))
    g_clear_pointer (&walk.answers, pc_tuples_free);
  else if (route.precision > 0)
    pool->noise += find_missing (walk.answers, outcomes);
  return walk.answers;
}
