#include <string.h>

#include "io/document.h"
#include "io/tromino/lesson.h"
#include "io/tromino/text.h"

#define BOARD "rows=8\ncolumns=8\nhole-row=6\nhole-column=3\n"

static TrominoText *
read_string (const char *string, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (string, strlen (string));

  return tromino_text_read (bytes, error);
}

static void
test_forms_of_text (void)
{
  static const char *const forms[] = {
    "2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n",
    "\ufeff2\t2\t3\t3\r\n2\t1\t1\t3\r\n\r\n4\t1\t0\t5\r\n4\t4\t5\t5",
    "[[2, 2, 3, 3],\n [2, 1, 1, 3],\n [4, 1, 0, 5],\n [4, 4, 5, 5]]",
    "4*4的L型骨牌棋盘为：\n2  2  3  3  \n2  1  1  3  \n4  1  0  5  \n4  4  5  5  \n",
    "２，２，３，３\n２，１，１，３\n４，１，０，５\n４，４，５，５\n",
    "```text\n2 2 3 3\n2 1 1 3\n4 1 0 5\n4 4 5 5\n```\n",
    "10 10 20 20\n10 90 90 20\n30 90 0 40\n30 30 40 40\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (TrominoText) text = read_string (forms[i], &error);
    TrominoLesson lesson = tromino_lesson_default ();

    g_assert_no_error (error);
    g_assert_true (tromino_text_to_lesson (text, &lesson));
    g_assert_true (tromino_board_equal (lesson.attempt.board, (TrominoBoard){ 4, 4, { 2, 2 } }));
    g_assert_cmpint (lesson.mode, ==, TROMINO_MODE_WATCH);
    g_assert_cmpuint (lesson.position, ==, 5);
  }
}

static void
test_bad_text (void)
{
  g_autofree char *long_row = g_strnfill (600, ' ');
  const char *const cases[][2] = {
    { "", "There is no board*" },
    { "1 1\n1 x", "Row 2, column 2 *" },
    { "NaN . . .\n1 1 . .\n1 0 . .", "Row 1, column 1 *" },
    { "1 O\n1 1", "Row 1, column 2 *" },
    { "1 1\n1 99999999999999999999999", "Row 2, column 2 *" },
    { "1 1\n1 0 0", "Row 2 has a length of 3*2." },
    { "1 1\n1 .", "*no hole*" },
    { "0 1\n1 0", "*second hole at row 2, column 2*" },
    { "1 1 1\n0 . .", "Tile 1, at row 1, column 1, is not an L*" },
    { "7 7 0\n7 7 .", "Tile 7,*" },
    { long_row, "*too large*200×200*" },
  };

  for (int i = 0; i < 600; i += 2)
    long_row[i] = '.';
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (read_string (cases[i][0], &error));
    if (!g_pattern_match_simple (cases[i][1], error->message))
      g_assert_cmpstr (error->message, ==, cases[i][1]);
  }
}

static gboolean
load (const char *keys, TrominoLesson *lesson, GError **error)
{
  g_autoptr (GKeyFile) document = g_key_file_new ();
  g_autofree char *text = g_strconcat ("[tromino]\n", keys, NULL);

  g_assert_true (g_key_file_load_from_data (document, text, -1, G_KEY_FILE_NONE, NULL));
  return tromino_lesson_load (lesson, document, "tromino", error);
}

static void
test_document_keys (void)
{
  static const char keys[] = BOARD "mode=try\nsequence=level\ndetailed=true\nstep=83\n"
                                   "colouring=shape\nnumbers=false\nview=1.5;4;2.25;\n"
                                   "tiles=4,4,bottom-left;1,1,bottom-right;\n";
  g_autoptr (GKeyFile) document = g_key_file_new ();
  TrominoLesson lesson;

  g_assert_true (load (keys, &lesson, NULL));
  g_assert_true (tromino_board_equal (lesson.attempt.board, (TrominoBoard){ 8, 8, { 5, 2 } }));
  g_assert_cmpint (lesson.mode, ==, TROMINO_MODE_TRY);
  g_assert_cmpint (lesson.schedule, ==, TROMINO_BY_LEVEL);
  g_assert_cmpint (lesson.colouring, ==, TROMINO_COLOUR_SHAPE);
  g_assert_true (tromino_tile_equal (lesson.attempt.tiles.items[0],
                                     (TrominoTile){ { 3, 3 }, TROMINO_BOTTOM_LEFT }));

  tromino_lesson_save (&lesson, document, "tromino");
  g_autofree char *saved = g_key_file_to_data (document, NULL, NULL);
  g_assert_cmpstr (saved + strlen ("[tromino]\n"), ==, keys);

  g_assert_true (load (BOARD, &lesson, NULL));
  g_assert_true (lesson.numbers && lesson.position == 0 && lesson.mode == TROMINO_MODE_WATCH);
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
    TrominoLesson lesson;

    g_assert_false (load (cases[i][0], &lesson, &error));
    g_assert_error (error, DOCUMENT_ERROR, DOCUMENT_ERROR_DAMAGED);
    g_assert_nonnull (strstr (error->message, cases[i][1]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tromino/io/forms-of-text", test_forms_of_text);
  g_test_add_func ("/tromino/io/bad-text", test_bad_text);
  g_test_add_func ("/tromino/io/document-keys", test_document_keys);
  g_test_add_func ("/tromino/io/damaged-documents", test_damaged_documents);
  return g_test_run ();
}
