/* SPDX-License-Identifier: MIT */

#include "learn/lesson.h"
#include "learn/race/csv.h"
#include "learn/race/racing.h"
#include "learn/throw/column.h"
#include "learn/throw/simulation.h"
#include "learn/watch/narration.h"
#include "learn/watch/programs.h"
#include "learn/worksheet.h"
#include "notation/resolved.h"
#include "odds/normal.h"
#include "support/shell.h"

#include <math.h>

/* Returns (transfer full) the trace, or NULL if the lesson cannot draw so many dice. */
static PcTrace *
record (gint64 dice, gint64 faces, const PcMethod *method)
{
  g_autoptr (PcLesson) lesson = NULL;
  PcTopic topic = PC_TOPIC_ENUMERATION;

  while (pc_topics[topic].method != method)
    topic++;
  lesson = pc_lesson_new (topic, (PcDice){ dice, faces }, FALSE);
  return lesson->roll.dice == dice && lesson->roll.faces == faces ? g_steal_pointer (&lesson->trace)
                                                                  : NULL;
}

static void
test_replay (gconstpointer method)
{
  guint n_traced = 0;
  PcReplay replay;

  for (int dice = 1; dice <= 7; dice++)
    for (int faces = 2; faces <= 12; faces++)
      {
        g_autofree PcTrace *trace = record (dice, faces, method);
        g_autofree char *notation = g_strdup_printf ("%dd%d", dice, faces);
        g_autoptr (GString) replayed = g_string_new (NULL);
        g_autoptr (PcResult) result = trace != NULL ? calculate_by (notation, method) : NULL;

        if (trace == NULL)
          continue;
        n_traced++;
        pc_replay_seek (&replay, trace, trace->length);
        for (int sum = dice; sum <= dice * faces; sum++)
          g_string_append_printf (replayed, "%s%d:%d", sum > dice ? " " : "", sum,
                                  (int) pc_replay_get_ways (&replay, dice, sum));
        assert_text (list_ways (result), replayed->str);
      }
  g_assert_cmpuint (n_traced, >=,
                    pc_picture_is_tree (((const PcMethod *) method)->picture) ? 19 : 25);
}

static void
test_counters (void)
{
  static const struct
  {
    const PcMethod *method;
    guint calls, repeats, steps;
  } cases[] = {
    { &pc_method_enumeration, .steps = 216 },
    /* Each face of the first die leaves 11 sums in reach, and only 11 of those 66 are different. */
    { &pc_method_recursion, 16 + 6 * (16 + 66), (66 - 11) * 7, 16 + 7 * (16 + 66) },
    { &pc_method_memoised, 16 + 6 * (16 + 11), 66 - 11, 16 + 7 * (16 + 11) },
    { &pc_method_two_row, .steps = 2 + 13 + 19 },
    { &pc_method_sliding_window, .steps = 2 + 3 + (3 + 6 + 8) },
    { &pc_method_closed_form, .steps = 8 + 6 + 2 * 2 + 1 },
    { &pc_method_recurrence, .steps = 8 + 1 },
  };
  PcReplay replay;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree PcTrace *trace = record (3, 6, cases[i].method);

      pc_replay_seek (&replay, trace, trace->length);
      g_assert_cmpuint (replay.calls, ==, cases[i].calls);
      g_assert_cmpuint (replay.repeats, ==, cases[i].repeats);
      g_assert_cmpuint (trace->length, ==, cases[i].steps);
    }
}

static void
assert_says (const PcMethod *method, const char *sentence)
{
  g_autofree PcTrace *trace = record (3, 6, method);
  g_autoptr (GString) all = g_string_new (NULL);
  PcReplay replay;

  for (gsize position = 0; position <= trace->length; position++)
    {
      g_autofree char *one = NULL;

      pc_replay_seek (&replay, trace, position);
      one = pc_narration_describe (&replay);
      g_string_append_printf (all, "%s\n", one);
    }
  assert_contains (all->str, sentence);
}

static void
test_sentences (void)
{
  assert_says (&pc_method_enumeration, "6 + 6 + 5 makes 17. The tally for 17 is now 3.\n");
  assert_says (&pc_method_recursion, "Ways to make 2 with 2 dice? That was solved before");
  assert_says (&pc_method_memoised, "Ways to make 5 with 3 dice = 3 + 2 + 1 + 0 + 0 + 0 = 6\n");
  assert_says (&pc_method_two_row, "Ways to make 7 with 3 dice = 0 + 1 + 2 + 3 + 4 + 5 = 15\n");
  assert_says (&pc_method_closed_form, "Ways to make 10 with 3 dice = 36 − 9 = 27\n");
  assert_says (&pc_method_recurrence,
               "Ways to make 10 with 3 dice = (9 × 25 − 17 × 3 + 15 × 1) ÷ 7 = 27\n");
}

static void
test_every_step (void)
{
  static const PcDice rolls[] = { { 1, 1 }, { 2, 6 }, { 4, 6 }, { 3, 20 }, { 1000, 1000 } };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 540, 780);
  cairo_t *cr = cairo_create (surface);
  g_autofree PcMoment *moment = g_new (PcMoment, 1);

  for (guint i = 0; i < G_N_ELEMENTS (rolls) * PC_N_TOPICS; i++)
    {
      PcDice roll = rolls[i / PC_N_TOPICS];
      g_autoptr (PcLesson) lesson = pc_lesson_new (i % PC_N_TOPICS, roll, i / PC_N_TOPICS % 2);

      if (roll.dice == 4)
        g_assert_cmpint (lesson->roll.dice * lesson->roll.faces, ==, 24);
      for (gsize part = 0; lesson->conclusion != NULL && part <= 4; part++)
        {
          g_autofree char *sentence = NULL;
          g_autoptr (PcSheet) table = NULL;
          PcDrawing page;

          pc_moment_seek (moment, lesson, lesson->last * part / 4);
          sentence = pc_moment_describe (moment);
          g_free (pc_moment_explain (moment));
          table = pc_moment_tabulate (moment);
          page = pc_drawing_for_page (pc_moment_draw (moment), table);
          pc_image_paint (&(PcImage){ PC_IMAGE_PNG, 540, 780, page.paint, page.data }, 0, cr);
          page.free (page.data);

          g_assert_cmpstr (sentence, !=, "");
          g_assert_cmpuint (table->n_rows, >, 0);
          g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
        }
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static void
test_every_size (void)
{
  for (PcTopic topic = 0; topic < PC_N_TOPICS; topic++)
    for (int dice = 1; pc_topics[topic].method != NULL && dice <= 7; dice++)
      for (int i = 2; i <= 2 * 21 + 1; i++)
        {
          g_autoptr (PcLesson) lesson = pc_lesson_new (topic, (PcDice){ dice, i / 2 }, i % 2);

          g_assert_false (lesson->trace->overflowed);
          g_assert_cmpint (lesson->roll.dice * lesson->roll.faces, <, PC_REPLAY_CELLS);
        }
}

/* The memo's steps are those of Recursion, less all that lies below a repeated call. */
static void
test_memo_only_cuts (void)
{
  g_autofree PcTrace *plain = record (4, 5, &pc_method_recursion);
  g_autofree PcTrace *memo = record (4, 5, &pc_method_memoised);
  g_autofree PcReplay *replay = g_new (PcReplay, 1);
  gsize position = 0;

  for (const PcStep *step = memo->steps; step < memo->steps + memo->length; step++)
    {
      pc_replay_seek (replay, plain, ++position);
      g_assert_cmpint (replay->step->dice, ==, step->dice);
      g_assert_cmpint (replay->step->sum, ==, step->sum);
      if (step->kind == PC_STEP_RECALL)
        position = pc_replay_step_over (replay);
      g_assert_cmpint (plain->steps[position - 1].ways, ==, step->ways);
    }
  g_assert_cmpuint (position, ==, plain->length);
}

/* Returns (transfer full) the program, whose every step must mark a line of its function. */
static char *
write_program (const PcTrace *trace, PcListingLanguage language)
{
  g_autofree PcReplay *replay = g_new (PcReplay, 1);
  PcListing listing = { NULL };

  for (gsize position = 0; position <= MIN (trace->length, 100); position++)
    {
      g_free (listing.text);
      pc_replay_seek (replay, trace, position);
      listing = pc_programs_write (replay, language);
      g_assert_cmpint (listing.top, >, 0);
      g_assert_cmpint (listing.line, >=, listing.top);
      g_assert_cmpint (listing.line, <, listing.top + 15);
    }
  g_assert_null (strchr (listing.text, '@'));
  return listing.text;
}

/* Java is run where it is installed. */
static void
test_programs (gconstpointer data)
{
  static const char *const runs[][3] = {
    { "cc", "program.c", "cc -std=c99 -Wall -Wextra -Werror program.c -o program && ./program" },
    { "javac", "Main.java", "javac -Xlint:all -Werror Main.java && java -cp . Main" },
    { "python3", "program.py", "python3 program.py" },
  };
  PcListingLanguage language = GPOINTER_TO_UINT (data);
  g_autofree char *tool = g_find_program_in_path (runs[language][0]);
  g_autofree char *path = scratch_path (runs[language][1]);
  g_autofree char *command = g_strconcat (
    runs[language][2], " | pipcurve-cli --check - 4d5 | grep -v '^Wrong\\|^The values were'", NULL);

  for (PcTopic topic = PC_TOPIC_ENUMERATION; topic <= PC_TOPIC_TWO_ROW + 1; topic++)
    {
      gboolean starts_late = topic > PC_TOPIC_TWO_ROW;
      g_autoptr (PcLesson) lesson =
        pc_lesson_new (topic - starts_late, (PcDice){ 4, 5 }, starts_late);
      g_autofree char *program = write_program (lesson->trace, language);

      g_assert_true (g_file_set_contents (path, program, -1, NULL));
      if (tool != NULL || language != PC_LISTING_JAVA)
        assert_prints (
          command,
          starts_late
            ? "A row is not cleared: its low cells still hold the counts for two dice fewer.\n"
            : "Right: every row for 4d5 agrees.\n");
    }
}

/* Returns (transfer full) the words of a page of the drawing, which it takes. */
static char *
read_page (PcDrawing drawing, int page)
{
  g_autofree char *path = scratch_path ("sheet.pdf");
  g_autofree char *command =
    g_strdup_printf ("pdftotext -layout -f %d -l %d sheet.pdf - | tr -s ' '", page, page);
  g_autoptr (PcJob) job = pc_job_new ();
  PcContent content = pc_content_for_image (
    drawing, (PcImage){ PC_IMAGE_PDF, PC_WORKSHEET_WIDTH, PC_WORKSHEET_HEIGHT });
  g_auto (Ran) ran = { 0 };

  g_assert_true (pc_output_save (&(PcExport){ path, content.write, content.data }, 1, job, NULL));
  content.free (content.data);
  ran = run_shell (command);
  return g_steal_pointer (&ran.out);
}

static void
test_worksheets (void)
{
  static const struct
  {
    PcTopic topic;
    PcDice roll;
    const char *given, *answer;
  } cases[] = {
    { PC_TOPIC_THROW, { 2, 6 }, "Marks", "16.7" },
    { PC_TOPIC_THROWS, { 2, 6 }, "+ 1 2 3 4 5 6", "Ways 1 2 3 4 5 6 5 4 3 2 1" },
    { PC_TOPIC_THROWS, { 3, 6 }, "makes 10", "Ways 27" },
    { PC_TOPIC_RECURSION, { 3, 6 }, "ways(2, 9)", "ways(3, 10) 27" },
    { PC_TOPIC_TWO_ROW, { 3, 4 }, "1 die 1 1 1 1 0", "3 dice 0 0 1 3 6 10 12 12 10 6 3 1" },
  };
  g_autoptr (PcResult) result = calculate ("2d6");
  g_autofree PcMoment *moment = g_new (PcMoment, 1);

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PcLesson) lesson = pc_lesson_new (cases[i / 2].topic, cases[i / 2].roll, FALSE);
      g_autofree char *text = NULL;

      pc_moment_seek (moment, lesson, lesson->opening);
      text = read_page (lesson->topic == PC_TOPIC_THROW
                          ? pc_worksheet_draw_tallies (lesson, result, "2d6")
                          : pc_worksheet_draw (moment),
                        1 + (int) i % 2);
      assert_contains (text, cases[i / 2].given);
      g_assert_cmpint (strstr (text, cases[i / 2].answer) != NULL, ==, i % 2);
    }
}

static void
test_overflow (void)
{
  g_autoptr (PcLesson) lesson = pc_lesson_new (PC_TOPIC_OVERFLOW, (PcDice){ 3, 6 }, FALSE);
  g_autoptr (PcLesson) two = pc_lesson_new (PC_TOPIC_OVERFLOW, (PcDice){ 3, 2 }, FALSE);
  g_autoptr (PcSheet) coins = pc_overflow_tabulate (two->overflow);

  /* The first powers of 6 beyond 2³¹, 2⁶³ and 2¹⁰²⁴. */
  assert_contains (lesson->conclusion,
                   "32 bits at 12 dice, signed 64 bits at 25 and a double at 397");
  assert_text (pc_sheet_format (coins, 1, 0), "63");
  assert_text (pc_sheet_format (coins, 2, 0), "64");
}

static void
test_tallies (void)
{
  static const char *const same[] = { "7\n\n3\n", "Mine\r\n7\r\n0\r\n3\r\n\r\n", "7\t0\t3",
                                      "\uFEFF ７\n0\n3 ",
                                      "Sum\tYours\tExpected\n4\t3\t2.5\n2\t7\t2.5\nTotal\t10" };
  static const char *const refused[][2] = { { "1\n2\n3\n4", "line 4. The table has no row" },
                                            { "1\n-2", "line 2. A tally is" },
                                            { "2\t1\n2\t5", "line 2" },
                                            { "2\t1\n9\t5", "line 2" },
                                            { "1\n2.5", "line 2" },
                                            { "", "no column" } };
  g_autoptr (PcResult) result = calculate ("2d2");
  g_autoptr (PcObserved) none = pc_observed_new (result);

  for (guint i = 0; i < G_N_ELEMENTS (same); i++)
    {
      g_autoptr (PcObserved) typed = pc_tally_read_column (same[i], none, 0, NULL);
      g_autoptr (PcSheet) table = pc_bins_tabulate (typed, NULL);

      assert_text (pc_sheet_format (table, 0, 0), "7");
      assert_text (pc_sheet_format (table, 0, 1), "2.5");
      assert_text (pc_sheet_format (table, 1, 0), "0");
      assert_text (pc_sheet_format (table, 1, 1), "5.0");
      assert_text (pc_sheet_format (table, 2, 0), "3");
    }
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pc_tally_read_column (refused[i][0], none, 0, &error));
      assert_contains (error->message, refused[i][1]);
    }
}

static void
count_report (const PcRace *race, gpointer n_reports)
{
  ++*(guint *) n_reports;
}

static void
test_race (void)
{
  g_autoptr (PcJob) job = pc_job_new ();
  g_autofree char *csv = NULL;
  guint n_reports = 0;
  PcRace race;

  pc_racing_line_up (&race, (PcDice){ 30, 6 });
  g_assert_true (pc_racing_run (&race, 0.02, count_report, &n_reports, job));
  g_assert_cmpuint (race.n_lanes, ==, 7);
  g_assert_false (race.lanes[0].measured);
  g_assert_true (race.lanes[6].measured);
  for (guint i = 0; i < race.n_lanes; i++)
    g_assert_cmpint (race.lanes[i].laps[0].agreement, ==, PC_AGREEMENT_SAME);
  /* Recurrence runs its last lap alone. */
  g_assert_cmpint (race.lanes[6].laps[race.lanes[6].n_laps - 1].agreement, ==,
                   PC_AGREEMENT_UNCHECKED);
  g_assert_cmpuint (n_reports, >, race.n_lanes);
  csv = pc_race_to_csv (&race, PC_CSV_PLAIN);
  assert_contains (csv, "method,dice,faces,seconds,agreed\nenumeration,1,6,");
}

static PcObserved *
simulate (const char *notation, guint32 seed, guint64 times)
{
  g_autoptr (PcResult) result = calculate (notation);
  g_autoptr (PcSimulation) simulation = pc_simulation_new (result, seed);
  g_autoptr (PcJob) job = pc_job_new ();

  g_assert_true (pc_simulation_throw (simulation, times, job, NULL));
  return pc_simulation_observe (simulation);
}

/* Sums are pooled until each pool expects 20 throws. The limit is passed once in a thousand. */
static gboolean
passes_chi_squared (const PcObserved *observed, const PcResult *exact)
{
  double statistic = 0, pools = 0, seen = 0, throws = (double) observed->n_throws;
  gint64 from = G_MININT64;
  PC_REAL (chance);

  for (guint i = 0; i < observed->shares->len; i++)
    {
      PcShare frequency = g_array_index (observed->shares, PcShare, i);
      gboolean last = i + 1 == observed->shares->len;
      double expected;

      seen += frequency.share * throws;
      pc_distribution_get_chance (exact->distribution, (PcRange){ frequency.sum + 1, G_MAXINT64 },
                                  chance);
      if (!last && mpfr_get_d (chance, MPFR_RNDN) * throws < 20)
        continue;
      pc_distribution_get_chance (exact->distribution,
                                  (PcRange){ from, last ? G_MAXINT64 : frequency.sum }, chance);
      expected = mpfr_get_d (chance, MPFR_RNDN) * throws;
      if (expected < 20 && !last)
        continue;
      statistic += (seen - expected) * (seen - expected) / expected;
      pools++;
      seen = 0;
      from = frequency.sum + 1;
    }
  /* Wilson and Hilferty's approximation. */
  return statistic
         < (pools - 1) * pow (1 - 2 / (9 * (pools - 1)) + 3.09 * sqrt (2 / (9 * (pools - 1))), 3);
}

static void
test_simulation (void)
{
  static const char *const rolls[] = {
    "3d6",
    "d%",
    "4dF",
    "2d{1,2:5,7:3}",
    "d{0:6000000000000000000,1:9000000000000000000}",
    "4d6dl1",
    "5d8kl3dh1",
    "2d6r1",
    "2d6ro<3",
    "3d6!",
    "4d10!!kh2",
    "6d10!cs>=8",
    "d6*d4-d8/d2",
    "(d4)d6",
    "max(d6,abs(d4-d8))",
    "repeat(3,d4*2)",
    "2d6>d12",
    "on(d20,20:4d6+3,>=10:2d6+3,0)",
  };
  g_autoptr (PcResult) other = calculate ("3d6ro1");
  g_autoptr (PcObserved) plain = simulate ("3d6", 7, 30000);

  for (guint i = 0; i < G_N_ELEMENTS (rolls); i++)
    {
      g_autoptr (PcObserved) observed = simulate (rolls[i], 1 + i, 30000);

      if (!passes_chi_squared (observed, observed->result))
        g_error ("The throws of %s do not fit", rolls[i]);
      g_assert_cmpfloat (observed->distance, <, 0.04);
    }
  g_assert_false (passes_chi_squared (plain, other));
}

static void
test_single_throw (void)
{
  g_autoptr (PcObserved) once = simulate ("12d6r1kh3", 5, 1);
  g_autoptr (PcObserved) again = simulate ("12d6r1kh3", 5, 1);
  guint fates[PC_FATE_REROLLED + 1] = { 0 };
  gint64 kept = 0;

  g_assert_cmpuint (again->last_dice->len, ==, once->last_dice->len);
  for (guint i = 0; i < once->last_dice->len; i++)
    {
      PcThrownDie die = g_array_index (once->last_dice, PcThrownDie, i);

      fates[die.fate]++;
      kept += die.fate == PC_FATE_KEPT ? die.face : 0;
      g_assert_cmpint (die.face == 1, ==, die.fate == PC_FATE_REROLLED);
      g_assert_cmpint (die.face, ==, g_array_index (again->last_dice, PcThrownDie, i).face);
    }
  g_assert_cmpuint (fates[PC_FATE_KEPT], ==, 3);
  g_assert_cmpuint (fates[PC_FATE_DROPPED], ==, 9);
  g_assert_cmpint (once->last_sum, ==, kept);
}

static void
test_normal (void)
{
  g_autoptr (PcResult) one = calculate ("d6");
  g_autoptr (PcResult) two = calculate ("2d6");
  g_autoptr (PcJob) job = pc_job_new ();

  /* For one die it is furthest off at 1 and 6, and for two at 3 and 11. */
  g_assert_cmpfloat_with_epsilon (
    pc_normal_find_largest_error (one, PC_VIEW_EXACTLY, job),
    1.0 / 6 - (erf (3 / sqrt (35.0 / 6)) - erf (2 / sqrt (35.0 / 6))) / 2, 1e-12);
  g_assert_cmpfloat_with_epsilon (
    pc_normal_find_largest_error (two, PC_VIEW_EXACTLY, job),
    2.0 / 36 - (erf (4.5 / sqrt (35.0 / 3)) - erf (3.5 / sqrt (35.0 / 3))) / 2, 1e-12);
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  for (const PcMethod *const *method = pc_methods; *method != NULL; method++)
    {
      g_autofree char *name = g_strdup_printf ("/learn/%s/replay-gives-the-result", (*method)->id);

      if ((*method)->picture != PC_PICTURE_NONE)
        g_test_add_data_func (name, *method, test_replay);
    }
  g_test_add_func ("/learn/counters-match-the-formulas", test_counters);
  g_test_add_func ("/learn/sentences-have-the-actual-numbers", test_sentences);
  g_test_add_func ("/learn/every-size-fits-its-trace", test_every_size);
  g_test_add_func ("/learn/every-lesson-reaches-4d6-and-can-be-painted", test_every_step);
  g_test_add_data_func ("/learn/the-c-programs-agree-with-the-engine",
                        GUINT_TO_POINTER (PC_LISTING_C), test_programs);
  g_test_add_data_func ("/learn/the-java-programs-agree-with-the-engine",
                        GUINT_TO_POINTER (PC_LISTING_JAVA), test_programs);
  g_test_add_data_func ("/learn/the-python-programs-agree-with-the-engine",
                        GUINT_TO_POINTER (PC_LISTING_PYTHON), test_programs);
  g_test_add_func ("/learn/the-memo-only-cuts-branches", test_memo_only_cuts);
  g_test_add_func ("/learn/a-worksheet-has-its-answers-on-page-two", test_worksheets);
  g_test_add_func ("/learn/overflow-starts-where-the-powers-say", test_overflow);
  g_test_add_func ("/learn/typed-tallies-stand-beside-the-expected", test_tallies);
  g_test_add_func ("/learn/the-race-times-and-checks-every-method", test_race);
  g_test_add_func ("/learn/throws-pass-a-chi-squared-test", test_simulation);
  g_test_add_func ("/learn/a-single-throw-shows-its-dice", test_single_throw);
  g_test_add_func ("/learn/the-normal-curve-knows-its-error", test_normal);
  return run_tests ();
}
