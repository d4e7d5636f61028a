/* SPDX-License-Identifier: MIT */

/* A libFuzzer target for the reader of documents. build-aux/fuzz runs it. */

#include "../support/parse.h"
#include "notation/form.h"
#include "notation/readings.h"
#include "notation/resolved.h"
#include "notation/words.h"
#include "roll/print.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize length);

static void
check_roll (const PcNamedRoll *named)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PcRoll) again = pc_notation_parse (named->notation, &error);
  g_autofree char *notation = again != NULL ? pc_roll_to_string (again) : NULL;

  g_free (pc_notation_describe (named->roll));
  g_free (pc_roll_to_standard_sum (named->roll));
  g_free (pc_named_roll_get_label (named));
  g_assert_false (named->roll->facts.bounds.low > named->roll->facts.bounds.high);
  g_assert_no_error (error);
  g_assert_cmpstr (notation, ==, named->notation);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, length);
  g_autoptr (PcDocument) document = pc_document_new (bytes, NULL);
  g_autoptr (PcResolved) resolved = pc_resolve (document, NULL);
  g_autofree char *hidden = pc_document_toggle_hidden (document, 0, document->length - 1);
  g_autoptr (GBytes) saved = pc_document_to_bytes (document);

  g_assert_true (g_bytes_equal (saved, bytes));
  pc_document_unref (pc_document_revise (document, hidden));
  for (guint i = 0; i < document->length; i++)
    {
      const PcMeaning *meaning = &resolved->lines[i];
      g_autofree char *same = pc_document_rewrite (document, i, document->lines[i].text);

      g_assert_cmpstr (same, ==, document->text);
      g_assert_true (meaning->mistake == NULL
                     || g_utf8_validate (meaning->mistake->message, -1, NULL));
      for (guint j = 0; meaning->rolls != NULL && j < MIN (3, meaning->rolls->len); j++)
        check_roll (pc_rolls_get (meaning->rolls, j));
      if (meaning->rolls != NULL)
        g_array_unref (pc_readings_list (resolved, i));
      g_free (pc_form_write (document->lines[i].text, resolved->glossary.words,
                             length % PC_N_FORM_FIELDS, 1));
    }
  return 0;
}
