#include <string.h>

#include "io/document.h"
#include "model/tromino/document.h"

#define BOARD "rows=8\ncolumns=8\nhole-row=6\nhole-column=3\n"

static gboolean
load (const char *keys, TrominoState *state, GError **error)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();
  g_autofree char *text = g_strconcat ("[tromino]\n", keys, NULL);

  g_assert_true (g_key_file_load_from_data (document, text, -1, G_KEY_FILE_NONE, NULL));

  KeyReader reader = { document, "tromino" };
  *state = tromino_document_read (&reader);
  return key_reader_finish (&reader, error);
}

static void
test_document_keys (void)
{
  static const char keys[] = BOARD "mode=try\nsequence=level\ndetailed=true\nstep=83\n"
                                   "colouring=shape\nnumbers=false\nview=1.5;4;2.25;\n"
                                   "tiles=4,4,bottom-left;1,1,bottom-right;\n";
  g_autoptr (GKeyFile) document = g_key_file_new ();
  TrominoState state;

  g_assert_true (load (keys, &state, NULL));
  g_assert_true (tromino_board_equal (state.attempt.board, (TrominoBoard){ 8, 8, { 5, 2 } }));
  g_assert_cmpint (state.mode, ==, TROMINO_MODE_TRY);
  g_assert_cmpint (state.schedule, ==, TROMINO_BY_LEVEL);
  g_assert_cmpint (state.colouring, ==, TROMINO_COLOUR_SHAPE);
  g_assert_true (tromino_tile_equal (state.attempt.tiles.items[0],
                                     (TrominoTile){ { 3, 3 }, TROMINO_BOTTOM_LEFT }));

  tromino_document_write (&state, document, "tromino");
  g_autofree char *saved = g_key_file_to_data (document, NULL, NULL);
  g_assert_cmpstr (saved + strlen ("[tromino]\n"), ==, keys);

  g_assert_true (load (BOARD, &state, NULL));
  g_assert_true (state.numbers && state.position == 0 && state.mode == TROMINO_MODE_WATCH);
}

static void
test_damaged_documents (void)
{
  static const char *const cases[][2] = {
    { "", "rows" },
    { "rows=300\ncolumns=4\n", "rows" },
    { BOARD "hole-row=9\n", "hole-row" },
    { BOARD "hole-column=0\n", "hole-column" },
    { BOARD "mode=2\n", "mode" },
    { BOARD "rows=64\ncolumns=64\nmode=try\n", "mode" },
    { BOARD "step=22\n", "step" },
    { BOARD "view=nan;1;1\n", "view" },
    { BOARD "tiles=8,8,top-left\n", "tiles" },
    { BOARD "tiles=1,1,top-left;1,1,top-right\n", "tiles" },
    { BOARD "tiles=1,1\n", "tiles" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    TrominoState state;

    g_assert_false (load (cases[i][0], &state, &error));
    g_assert_error (error, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED);
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/document/keys", test_document_keys);
  g_test_add_func ("/tromino/document/damaged", test_damaged_documents);
  return g_test_run ();
}
