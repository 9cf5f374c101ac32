#include "io/tromino/text.h"
#include "support/scratch.h"
#include "words/tromino/listing.h"

typedef struct {
  TrominoLanguage language;
  const char *tool, *file, *command;
} Language;

static const TrominoBoard board = { 16, 16, { 9, 2 } };

static void
test_program_gives_our_tiling (gconstpointer data)
{
  const Language *language = data;
  g_autofree char *tool = g_find_program_in_path (language->tool);

  if (tool == NULL) {
    g_test_skip ("This machine cannot run the language.");
    return;
  }

  g_autoptr (TrominoTrace) trace = tromino_trace_new (board, TROMINO_BY_CALL, TROMINO_GRAIN_TILE);
  g_autofree char *expected = tromino_text_of_tiling (trace, NULL);
  g_autofree char *program = tromino_listing_program (language->language, board);
  const char *folder = test_scratch_folder ();
  g_autofree char *path = g_build_filename (folder, language->file, NULL);
  const char *arguments[] = { "/bin/sh", "-c", language->command, NULL };
  g_autofree char *printed = NULL;

  g_assert_true (g_file_set_contents (path, program, -1, NULL));
  g_assert_true (g_spawn_sync (folder, (char **) arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &printed, NULL, NULL, NULL));
  g_assert_cmpstr (printed, ==, expected);
}

static void
test_live_values (void)
{
  /* Step 22 of the lines finds the hole for tile 6, in the 2×2 square at row 2, column 2. */
  static const guint64 expected[TROMINO_N_VARIABLES] = { 2, 2, 3, 3, 2, 3, 3, 3 };
  g_autoptr (TrominoTrace) trace =
    tromino_trace_new ((TrominoBoard){ 8, 8, { 5, 2 } }, TROMINO_BY_CALL, TROMINO_GRAIN_LINE);
  TrominoMoment before = tromino_trace_moment (trace, 21),
                moment = tromino_trace_moment (trace, 22);
  CodeListing code = tromino_listing (TROMINO_LANGUAGE_PYTHON, trace, &moment);
  guint64 value = 0;

  for (int i = 0; i < code.count; i++)
    g_assert_cmpint (code.lines[i].lit, ==, g_str_has_prefix (code.lines[i].text, "  q = "));
  for (int i = 0; i < TROMINO_N_VARIABLES; i++) {
    g_assert_true (tromino_listing_value (trace, &moment, 2, i, &value));
    g_assert_cmpuint (value, ==, expected[i]);
  }
  g_assert_false (tromino_listing_value (trace, &before, 2, TROMINO_N_VARIABLES - 1, &value));
}

int
main (int argc, char **argv)
{
  static const Language languages[] = {
    { TROMINO_LANGUAGE_C, "cc", "cover.c", "cc -Wall -Werror cover.c -o cover && ./cover" },
    { TROMINO_LANGUAGE_JAVA, "javac", "Tromino.java", "javac Tromino.java && java Tromino" },
    { TROMINO_LANGUAGE_PYTHON, "python3", "cover.py", "python3 cover.py" },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++) {
    g_autofree char *name = g_strconcat ("/tromino/listing/", languages[i].tool, NULL);

    g_test_add_data_func (name, &languages[i], test_program_gives_our_tiling);
  }
  g_test_add_func ("/tromino/listing/live-values", test_live_values);
  return g_test_run ();
}
