/* SPDX-License-Identifier: MIT */

#include "notation/document.h"
#include "notation/form.h"
#include "notation/readings.h"
#include "notation/resolved.h"
#include "support/expect.h"

static void
assert_bytes (const PcDocument *document, const char *expected)
{
  g_autoptr (GBytes) bytes = pc_document_to_bytes (document);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), expected,
                   strlen (expected));
}

static void
test_bytes (void)
{
  g_autoptr (PcDocument) opened =
    pc_document_new_from_text ("\xef\xbb\xbf[8..10]d6\r\n# W\xfcrfel\n\rW12 + 3");
  g_autofree char *text = pc_document_rewrite (opened, 2, "d4");
  g_autoptr (PcDocument) edited = pc_document_revise (opened, text);
  g_autoptr (PcResolved) resolved = pc_resolve (opened, NULL);
  g_autoptr (PcDocument) symbols = pc_document_new_from_text ("r = d{\"W\xfcrfel\", \"\"}\nr");
  g_autoptr (PcResolved) used = pc_resolve (symbols, NULL);

  g_assert_null (used->lines[1].rolls);
  assert_bytes (opened, "\xef\xbb\xbf[8..10]d6\r\n# W\xfcrfel\n\rW12 + 3");
  assert_bytes (edited, "\xef\xbb\xbf[8..10]d6\r\n# W\xfcrfel\nd4\rW12 + 3");
  g_assert_null (resolved->lines[2].mistake);
  g_assert_cmpuint (resolved->lines[0].rolls->len, ==, 3);
  assert_contains (resolved->lines[1].mistake->message, "not UTF-8");
  g_assert_cmpstr (pc_rolls_get (resolved->lines[3].rolls, 0)->notation, ==, "1d12+3");
}

static void
test_comments (void)
{
  g_autoptr (PcDocument) document =
    pc_document_new_from_text ("\xef\xbb\xbf# notes\r\n\r\nd6\r\n  # end");
  g_autoptr (PcResolved) resolved = pc_resolve (document, NULL);

  for (guint i = 0; i < document->length; i++)
    g_assert_true (resolved->lines[i].mistake == NULL
                   && (resolved->lines[i].rolls != NULL) == (i == 2));
}

static void
test_rows (void)
{
  g_autoptr (PcDocument) document =
    pc_document_new_from_text ("d4\nmax(2d6, # first\r\n\n  7)\nd8");
  g_autofree char *line = pc_form_write (document->lines[1].text, NULL, PC_FORM_DICE, 30);
  g_autofree char *hidden = pc_document_toggle_hidden (document, 1, 2);
  g_autoptr (PcDocument) other = pc_document_revise (document, hidden);
  g_autoptr (PcDocument) moved = pc_document_revise (document, "d8\nd4");

  assert_text (pc_document_rewrite (document, 1, line), "d4\nmax(30d6, # first\r\n\n  7)\nd8");
  g_assert_cmpstr (hidden, ==, "d4\n#~ max(2d6, # first\r\n#~ \n#~   7)\n#~ d8");
  assert_text (pc_document_toggle_hidden (other, 1, 2), document->text);
  g_assert_cmpuint (other->lines[1].id, ==, document->lines[1].id);
  g_assert_cmpuint (moved->lines[0].id, ==, document->lines[2].id);
}

static void
test_form (void)
{
  static const struct
  {
    const char *line;
    PcFormField field;
    gint64 value;
    const char *after;
  } cases[] = {
    { "Axe: W12 + 3 # heavy", PC_FORM_DICE, 2, "Axe: 2W12 + 3 # heavy" },
    { "火球：８d6", PC_FORM_FACES, 10, "火球：８d10" },
    { "[1..10]d6cs>=5", PC_FORM_COUNTED, 4, "[1..10]d6cs>=4" },
    { "[1..10]d6", PC_FORM_DICE, 3, "3d6" },
    { "2d6", PC_FORM_ADD, -3, "2d6-3" },
    { "2d6 + 3", PC_FORM_ADD, 0, "2d6" },
    { "2d20+5>=15", PC_FORM_KEEP, 1, "2d20kh1+5>=15" },
    { "4d6!", PC_FORM_KEEP, 3, "4d6!!dl1" },
    { "d20", PC_FORM_KEEP, 1, "2d20kh1" },
    { "4d6k3", PC_FORM_EXPLODE, 1, "4d6!!k3" },
    { "4d6!kh3", PC_FORM_EXPLODE, 0, "4d6kh3" },
    { "2d6", PC_FORM_REROLL, 1, "2d6ro1" },
    { "2d6ro<3", PC_FORM_REROLL, 2, "2d6r<3" },
    { "5d10", PC_FORM_COUNT, 1, "5d10cs>=8" },
    { "3d0", PC_FORM_FACES, 6, "3d6" },
    { "3d6x", PC_FORM_DICE, 4, "4d6x" },
    { "3d6x", PC_FORM_EXPLODE, 0, "3d6" },
    { "3d6x", PC_FORM_COUNT, 1, "3d6xcs>=5" },
    { "3d6!o", PC_FORM_FACES, 8, "3d8!o" },
    { "3d6!o", PC_FORM_KEEP, 1, "3d6!!okh1" },
    { "2d6min3", PC_FORM_REROLL, 1, "2d6ro1min3" },
    { "2d6 min3 [fire]", PC_FORM_ADD, 2, "2d6 min3 [fire]+2" },
    { "10d10cs>=8f1", PC_FORM_COUNTED, 7, "10d10cs>=7f1" },
    { "10d10cs>=8f1", PC_FORM_COUNT, 0, "10d10" },
    { "3d20dl1dh1r1", PC_FORM_KEEP, 2, "3d20kl1r1" },
    { "/r d20+5 adv", PC_FORM_ADD, 6, "/r d20+6 adv" },
    { "alike(5d6)=5", PC_FORM_DICE, 6, "alike(6d6)=5" },
    { "(d4)d6+N", PC_FORM_FACES, 8, "(d4)d8+N" },
    { "Nd6cs>=5", PC_FORM_FACES, 10, "Nd10cs>=5" },
    { "3dN", PC_FORM_KEEP, 1, "3dNkh1" },
    { "bonus =  5 # magic", PC_FORM_DEFINED, -2, "bonus =  -2 # magic" },
  };
  g_autoptr (PcDocument) document = pc_document_new_from_text ("N = 3");
  g_autoptr (PcResolved) resolved = pc_resolve (document, NULL);
  GHashTable *words = resolved->glossary.words;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      assert_text (pc_form_write (cases[i].line, words, cases[i].field, cases[i].value),
                   cases[i].after);
      g_assert_true (pc_form_read (cases[i].after, words).known[cases[i].field]);
      g_assert_cmpint (pc_form_read (cases[i].after, words).values[cases[i].field], ==,
                       cases[i].value);
    }
  g_assert_cmpint (pc_form_read ("bonus = −2", words).values[PC_FORM_DEFINED], ==, -2);
  g_assert_false (pc_form_read ("x = d6", words).known[PC_FORM_DEFINED]
                  || pc_form_read ("x = d6", words).fits);
  g_assert_false (pc_form_read ("d6+d8", words).fits || pc_form_read ("# 3d6", words).fits);
  g_assert_false (pc_form_read ("3d20dl1dh1", words).known[PC_FORM_KEEP]
                  || pc_form_read ("2d6r2", words).known[PC_FORM_REROLL]
                  || pc_form_read ("4dF", words).known[PC_FORM_FACES]);
}

static void
test_one_throw (void)
{
  g_autoptr (PcRoll) twice = pc_notation_parse ("d8+d6-min(d8,d6)", NULL);
  g_autoptr (PcRoll) house = pc_notation_parse ("alike(5d6)=3 and alike(5d6,2)=2", NULL);
  g_autoptr (PcRoll) alike = pc_notation_parse ("max(d20,d20)+d6+d6", NULL);

  g_assert_true (pc_readings_may_mean_one_throw (twice) && pc_readings_may_mean_one_throw (house));
  g_assert_false (pc_readings_may_mean_one_throw (alike));
}

int
main (int argc, char **argv)
{
  start_tests (&argc, &argv);
  g_test_add_func ("/document/untouched-lines-keep-their-bytes", test_bytes);
  g_test_add_func ("/document/comments-and-blank-lines-mean-nothing", test_comments);
  g_test_add_func ("/document/an-edit-keeps-the-rows-of-a-line", test_rows);
  g_test_add_func ("/form/a-field-changes-only-its-part", test_form);
  g_test_add_func ("/readings/dice-that-stand-twice-are-noticed", test_one_throw);
  return run_tests ();
}
