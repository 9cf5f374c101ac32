#include "io/tromino/lesson.h"

#include <math.h>

#include "io/document.h"
#include "solver/tromino/trace.h"

#define LONGEST_SIDE (1 << TROMINO_MAX_ORDER)

/* Documents hold these names, so they never change. Each list is in the order of its enum. */
static const char *const mode_names[] = { "watch", "try", NULL };
static const char *const schedule_names[] = { "call", "level", NULL };
static const char *const colouring_names[] = { "neighbours", "depth", "shape", NULL };
static const char *const corner_names[] = { "top-left", "top-right", "bottom-left", "bottom-right",
                                            NULL };
static const char *const flag_names[] = { "false", "true", NULL };

typedef struct {
  GKeyFile *document;
  const char *group;
  GError **error;
} Source;

TrominoLesson
tromino_lesson_default (void)
{
  return (TrominoLesson){ .attempt.board = { 8, 8, { 5, 2 } }, .numbers = TRUE };
}

void
tromino_lesson_save (const TrominoLesson *lesson, GKeyFile *document, const char *group)
{
  TrominoBoard board = lesson->attempt.board;
  double view[] = { lesson->viewport.zoom, lesson->viewport.row, lesson->viewport.column };
  g_autoptr (GString) tiles = g_string_new (NULL);

  g_key_file_set_integer (document, group, "rows", board.rows);
  g_key_file_set_integer (document, group, "columns", board.columns);
  g_key_file_set_integer (document, group, "hole-row", board.hole.row + 1);
  g_key_file_set_integer (document, group, "hole-column", board.hole.column + 1);
  g_key_file_set_string (document, group, "mode", mode_names[lesson->mode]);
  g_key_file_set_string (document, group, "sequence", schedule_names[lesson->schedule]);
  g_key_file_set_boolean (document, group, "detailed", lesson->detailed);
  g_key_file_set_uint64 (document, group, "step", lesson->position);
  g_key_file_set_string (document, group, "colouring", colouring_names[lesson->colouring]);
  g_key_file_set_boolean (document, group, "numbers", lesson->numbers);
  if (lesson->viewport.zoom > 1)
    g_key_file_set_double_list (document, group, "view", view, G_N_ELEMENTS (view));

  for (int i = 0; i < lesson->attempt.tiles.count; i++) {
    TrominoTile tile = lesson->attempt.tiles.items[i];

    g_string_append_printf (tiles, "%d,%d,%s;", tile.origin.row + 1, tile.origin.column + 1,
                            corner_names[tile.open]);
  }
  if (tiles->len > 0)
    g_key_file_set_string (document, group, "tiles", tiles->str);
}

static gboolean
has_key (const Source *source, const char *key)
{
  return g_key_file_has_key (source->document, source->group, key, NULL);
}

static gboolean
refuse (const Source *source, const char *key)
{
  return document_refuse_key (source->group, key, source->error);
}

static int
index_of_name (const char *const *names, char *name)
{
  for (int i = 0; name != NULL && names[i] != NULL; i++)
    if (g_str_equal (names[i], g_strstrip (name)))
      return i;
  return -1;
}

/* Leaves `choice` alone if the key is not there. */
static gboolean
load_choice (const Source *source, const char *key, const char *const *names, int *choice)
{
  if (!has_key (source, key))
    return TRUE;

  g_autofree char *name = g_key_file_get_string (source->document, source->group, key, NULL);
  *choice = index_of_name (names, name);
  return *choice >= 0 || refuse (source, key);
}

static gboolean
load_count (const Source *source, const char *key, int most, int *count)
{
  guint64 number = 0;

  if (!document_get_number (source->document, source->group, key, 1, most, &number, source->error))
    return FALSE;
  *count = (int) number;
  return TRUE;
}

static gboolean
load_board (const Source *source, TrominoBoard *board)
{
  if (!load_count (source, "rows", LONGEST_SIDE, &board->rows) ||
      !load_count (source, "columns", LONGEST_SIDE, &board->columns))
    return FALSE;
  if (!tromino_board_has_valid_size (*board))
    return refuse (source, board->rows > TROMINO_MAX_SIDE ? "rows" : "columns");
  if (!load_count (source, "hole-row", board->rows, &board->hole.row) ||
      !load_count (source, "hole-column", board->columns, &board->hole.column))
    return FALSE;
  board->hole = tromino_cell_towards (board->hole, TROMINO_BOTTOM_RIGHT, -1);
  return TRUE;
}

static gboolean
load_choices (const Source *source, TrominoLesson *lesson)
{
  int mode = lesson->mode, schedule = lesson->schedule, colouring = lesson->colouring;

  if (!load_choice (source, "mode", mode_names, &mode) ||
      !load_choice (source, "sequence", schedule_names, &schedule) ||
      !load_choice (source, "colouring", colouring_names, &colouring) ||
      !load_choice (source, "detailed", flag_names, &lesson->detailed) ||
      !load_choice (source, "numbers", flag_names, &lesson->numbers))
    return FALSE;
  lesson->mode = mode;
  lesson->schedule = schedule;
  lesson->colouring = colouring;
  return mode != TROMINO_MODE_TRY || tromino_area_fits (lesson->attempt.board) ||
         refuse (source, "mode");
}

static gboolean
load_position (const Source *source, TrominoLesson *lesson)
{
  if (!has_key (source, "step"))
    return TRUE;

  g_autoptr (TrominoTrace) trace =
    tromino_trace_new (lesson->attempt.board, lesson->schedule, lesson->detailed);
  return document_get_number (source->document, source->group, "step", 0, trace->length,
                              &lesson->position, source->error);
}

static gboolean
load_viewport (const Source *source, TrominoViewport *viewport)
{
  if (!has_key (source, "view"))
    return TRUE;

  gsize count = 0;
  g_autofree double *view =
    g_key_file_get_double_list (source->document, source->group, "view", &count, NULL);

  if (view == NULL || count != 3 || !(fabs (view[0]) + fabs (view[1]) + fabs (view[2]) < 1e15))
    return refuse (source, "view");
  *viewport = (TrominoViewport){ view[0], view[1], view[2] };
  return TRUE;
}

static gboolean
place_written_tile (TrominoAttempt *attempt, const char *written)
{
  g_auto (GStrv) parts = g_strsplit (written, ",", 3);
  guint64 row = 0, column = 0;

  if (g_strv_length (parts) != 3 ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[0]), 10, 1, TROMINO_AREA_SIDE, &row, NULL) ||
      !g_ascii_string_to_unsigned (g_strstrip (parts[1]), 10, 1, TROMINO_AREA_SIDE, &column, NULL))
    return FALSE;

  int open = index_of_name (corner_names, parts[2]);
  return open >= 0 && tromino_attempt_place (
                        attempt, (TrominoTile){ { (int) row - 1, (int) column - 1 }, open });
}

static gboolean
load_tiles (const Source *source, TrominoAttempt *attempt)
{
  if (!has_key (source, "tiles"))
    return TRUE;

  g_auto (GStrv) tiles =
    g_key_file_get_string_list (source->document, source->group, "tiles", NULL, NULL);

  if (tiles == NULL)
    return refuse (source, "tiles");
  for (gsize i = 0; tiles[i] != NULL; i++)
    if (*g_strstrip (tiles[i]) != '\0' && !place_written_tile (attempt, tiles[i]))
      return refuse (source, "tiles");
  return TRUE;
}

gboolean
tromino_lesson_load (TrominoLesson *lesson, GKeyFile *document, const char *group, GError **error)
{
  const Source source = { document, group, error };

  *lesson = tromino_lesson_default ();
  return load_board (&source, &lesson->attempt.board) && load_choices (&source, lesson) &&
         load_position (&source, lesson) && load_viewport (&source, &lesson->viewport) &&
         load_tiles (&source, &lesson->attempt);
}
