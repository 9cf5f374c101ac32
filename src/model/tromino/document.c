#include "model/tromino/document.h"

#include <math.h>
#include <string.h>

#define LONGEST_SIDE (1 << TROMINO_MAX_ORDER)

/* Documents hold these names, so they never change. Each list is in the order of its enum. */
static const char *const mode_names[] = { "watch", "try", NULL };
static const char *const schedule_names[] = { "call", "level", NULL };
static const char *const grain_names[] = { "tile", "line", "question", "level", NULL };
static const char *const figure_names[] = { "none", "code", "tree", "stack", "cost", NULL };
static const char *const language_names[] = { "pseudo", "c", "java", "python", NULL };
static const char *const colouring_names[] = { "neighbours", "depth", "shape", NULL };
static const char *const corner_names[] = { "top-left", "top-right", "bottom-left", "bottom-right",
                                            NULL };

static void
write_teaching (const TrominoState *state, GKeyFile *document, const char *group)
{
  if (state->grain > TROMINO_GRAIN_LINE)
    g_key_file_set_string (document, group, "grain", grain_names[state->grain]);
  if (state->figure != TROMINO_FIGURE_CODE)
    g_key_file_set_string (document, group, "figure", figure_names[state->figure]);
  if (state->language != TROMINO_LANGUAGE_PSEUDO)
    g_key_file_set_string (document, group, "language", language_names[state->language]);
  if (state->shows_holes)
    g_key_file_set_boolean (document, group, "possible-holes", TRUE);
}

static void
write_progress (const TrominoState *state, GKeyFile *document, const char *group)
{
  if (state->challenge > 0)
    g_key_file_set_integer (document, group, "challenge", state->challenge);
  if (state->solved != 0)
    g_key_file_set_uint64 (document, group, "solved", state->solved >> 1);
  if (state->score.asked == 0)
    return;
  g_key_file_set_uint64 (document, group, "answered", state->score.asked);
  g_key_file_set_uint64 (document, group, "answered-right", state->score.right);
  g_key_file_set_uint64 (document, group, "answered-step", state->score.position);
}

void
tromino_document_write (const TrominoState *state, GKeyFile *document, const char *group)
{
  TrominoBoard board = state->attempt.board;
  double view[] = { state->view.zoom, state->view.row, state->view.column };
  g_autoptr (GString) tiles = g_string_new (NULL);

  g_key_file_set_integer (document, group, "rows", board.rows);
  g_key_file_set_integer (document, group, "columns", board.columns);
  g_key_file_set_integer (document, group, "hole-row", board.hole.row + 1);
  g_key_file_set_integer (document, group, "hole-column", board.hole.column + 1);
  g_key_file_set_string (document, group, "mode", mode_names[state->mode]);
  g_key_file_set_string (document, group, "sequence", schedule_names[state->schedule]);
  g_key_file_set_boolean (document, group, "detailed", state->grain == TROMINO_GRAIN_LINE);
  write_teaching (state, document, group);
  write_progress (state, document, group);
  g_key_file_set_uint64 (document, group, "step", state->position);
  g_key_file_set_string (document, group, "colouring", colouring_names[state->colouring]);
  g_key_file_set_boolean (document, group, "numbers", state->numbers);
  if (state->view.zoom > 1)
    g_key_file_set_double_list (document, group, "view", view, G_N_ELEMENTS (view));

  for (int i = 0; i < state->attempt.tiles.count; i++) {
    TrominoTile tile = state->attempt.tiles.items[i];

    g_string_append_printf (tiles, "%d,%d,%s;", tile.origin.row + 1, tile.origin.column + 1,
                            corner_names[tile.open]);
  }
  if (tiles->len > 0)
    g_key_file_set_string (document, group, "tiles", tiles->str);
}

static TrominoBoard
read_board (KeyReader *keys)
{
  TrominoBoard board = { 0 };

  board.rows = (int) key_reader_required_number (keys, "rows", 1, LONGEST_SIDE);
  board.columns = (int) key_reader_required_number (keys, "columns", 1, LONGEST_SIDE);
  if (!tromino_board_has_valid_size (board)) {
    key_reader_refuse (keys, board.rows > TROMINO_MAX_SIDE ? "rows" : "columns");
    return (TrominoBoard){ 1, 1 };
  }
  board.hole.row = (int) key_reader_required_number (keys, "hole-row", 1, board.rows) - 1;
  board.hole.column = (int) key_reader_required_number (keys, "hole-column", 1, board.columns) - 1;
  return board;
}

static TrominoView
read_view (KeyReader *keys)
{
  gsize count = 0;
  g_autofree double *view =
    g_key_file_get_double_list (keys->document, keys->group, "view", &count, NULL);

  if (view != NULL && count == 3 && fabs (view[0]) + fabs (view[1]) + fabs (view[2]) < 1e15)
    return (TrominoView){ view[0], view[1], view[2] };
  if (key_reader_has (keys, "view"))
    key_reader_refuse (keys, "view");
  return (TrominoView){ 0 };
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
  for (TrominoCorner open = 0; open < TROMINO_N_CORNERS; open++)
    if (g_str_equal (corner_names[open], g_strstrip (parts[2])))
      return tromino_attempt_place (attempt,
                                    (TrominoTile){ { (int) row - 1, (int) column - 1 }, open });
  return FALSE;
}

/* A challenge's own board and tiles must be those that the other keys gave. */
static void
read_progress (KeyReader *keys, TrominoState *state)
{
  state->solved = (guint32) key_reader_number (keys, "solved", 0, G_MAXINT32, 0) << 1;
  state->score.asked = key_reader_number (keys, "answered", 0, G_MAXINT64, 0);
  state->score.right = key_reader_number (keys, "answered-right", 0, state->score.asked, 0);
  state->score.position = key_reader_number (keys, "answered-step", 0, G_MAXINT64, 0);
  state->challenge = (int) key_reader_number (keys, "challenge", 1, TROMINO_N_CHALLENGES, 0);
  if (state->challenge == 0)
    return;

  TrominoAttempt start = tromino_challenge_start (state->challenge);

  state->attempt.n_fixed = start.n_fixed;
  if (!tromino_board_equal (start.board, state->attempt.board) ||
      state->attempt.tiles.count < start.n_fixed ||
      memcmp (start.tiles.items, state->attempt.tiles.items,
              start.n_fixed * sizeof (TrominoTile)) != 0)
    key_reader_refuse (keys, "challenge");
}

TrominoState
tromino_document_read (KeyReader *keys)
{
  TrominoState state = tromino_state_initial ();

  state.attempt.board = read_board (keys);
  state.mode = key_reader_choice (keys, "mode", mode_names, state.mode);
  if (state.mode == TROMINO_MODE_TRY && !tromino_area_fits (state.attempt.board))
    key_reader_refuse (keys, "mode");
  state.schedule = key_reader_choice (keys, "sequence", schedule_names, state.schedule);
  state.colouring = key_reader_choice (keys, "colouring", colouring_names, state.colouring);
  state.grain = key_reader_flag (keys, "detailed", FALSE) ? TROMINO_GRAIN_LINE : TROMINO_GRAIN_TILE;
  state.grain = key_reader_choice (keys, "grain", grain_names, state.grain);
  state.figure = key_reader_choice (keys, "figure", figure_names, state.figure);
  state.language = key_reader_choice (keys, "language", language_names, state.language);
  state.shows_holes = key_reader_flag (keys, "possible-holes", state.shows_holes);
  state.numbers = key_reader_flag (keys, "numbers", state.numbers);
  state.view = read_view (keys);

  g_autoptr (TrominoTrace) trace = tromino_state_make_trace (&state);
  g_auto (GStrv) tiles = key_reader_list (keys, "tiles");

  state.position = key_reader_number (keys, "step", 0, trace->length, 0);
  for (gsize i = 0; tiles != NULL && tiles[i] != NULL; i++)
    if (*tiles[i] != '\0' && !place_written_tile (&state.attempt, tiles[i]))
      key_reader_refuse (keys, "tiles");
  read_progress (keys, &state);
  return state;
}
