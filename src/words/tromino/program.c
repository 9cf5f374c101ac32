#include "words/tromino/program.h"

#include <glib/gi18n-lib.h>

#include "words/list.h"
#include "words/tromino/names.h"

static CodeListing
code_of_rectangle (const TrominoMoment *moment)
{
  const TrominoPiece *piece = moment->finished ? NULL : moment->piece;
  gboolean in_strip = piece != NULL && piece->rest.rows > 0;
  gboolean cutting = in_strip && moment->turn == piece->first_tile + 1;
  CodeListing code = { 0 };

  words_code_add (&code, 0, _ ("while a strip can be spared:"), FALSE);
  words_code_add (&code, 1, _ ("cut off a strip 3 or 6 wide"), cutting);
  words_code_add (&code, 1, _ ("fill it with 2×3 blocks"), in_strip && !cutting);
  words_code_add (&code, 0, _ ("cover the small core by trial"), piece != NULL && !in_strip);
  return code;
}

CodeListing
tromino_words_code (const TrominoTrace *trace, const TrominoMoment *moment)
{
  if (trace->order < 0)
    return code_of_rectangle (moment);

  gboolean by_level = trace->schedule == TROMINO_BY_LEVEL;
  gboolean starting = moment->turn == 0 && trace->order > 0;
  gboolean running = moment->turn > 0 && !moment->finished;
  gboolean divide = running && moment->phase == TROMINO_PHASE_DIVIDE;
  gboolean find = running && moment->phase == TROMINO_PHASE_FIND;
  gboolean recurse = running && moment->phase == TROMINO_PHASE_RECURSE;
  gboolean place = running && !divide && !find && !recurse;
  gboolean base_case = trace->order == 0 || (recurse && moment->call.order == 1);
  CodeListing code = { 0 };

  words_code_add (&code, 0, by_level ? _ ("queue ← the board") : _ ("cover (board, hole):"),
                  starting);
  if (by_level)
    words_code_add (&code, 0, _ ("for each board in the queue:"), FALSE);
  words_code_add (&code, 1,
                  by_level ? _ ("if it is 1×1: skip it") : _ ("if the board is 1×1: return"),
                  base_case);
  words_code_add (&code, 1, _ ("divide it into 4 quadrants"), divide);
  words_code_add (&code, 1, _ ("find the quadrant with the hole"), find);
  words_code_add (&code, 1, _ ("place a tile on the other three"), place);
  words_code_add (&code, 1,
                  by_level ? _ ("add the quadrants to the queue")
                           : _ ("cover (each quadrant, its hole)"),
                  recurse);
  return code;
}

char *
tromino_words_call_board (const TrominoCall *call, int first)
{
  g_autofree char *size = tromino_words_square (call->order);

  /* Translators: a sub-board's size, and the row and column of its top left cell. Keep it short. */
  return g_strdup_printf (_ ("%1$s at (%2$d, %3$d)"), size, call->origin.row + first,
                          call->origin.column + first);
}

char *
tromino_words_call_hole (const TrominoCall *call, int first)
{
  /* Translators: the row and column of a sub-board's hole. Keep it short. */
  return g_strdup_printf (_ ("hole (%1$d, %2$d)"), call->hole.row + first,
                          call->hole.column + first);
}

char *
tromino_words_piece (const TrominoPiece *piece)
{
  TrominoRegion region = piece->region;
  g_autofree char *size = tromino_words_size (region.rows, region.columns);

  if (piece->rest.rows == 0)
    /* Translators: %1$s is a size such as 8×8; %2$d a row number; %3$d a column number. */
    return g_strdup_printf (_ ("%1$s core at (%2$d, %3$d)"), size, region.top + 1, region.left + 1);
  /* Translators: %1$s is a size such as 8×8; %2$d a row number; %3$d a column number. */
  return g_strdup_printf (_ ("%1$s strip at (%2$d, %3$d)"), size, region.top + 1, region.left + 1);
}

char *
tromino_words_piece_tiles (const TrominoPiece *piece)
{
  if (piece->n_tiles == 0)
    return g_strdup (_ ("only the hole"));
  if (piece->n_tiles == 1)
    return g_strdup_printf (_ ("tile %u"), piece->first_tile + 1);
  /* Translators: %1$u is the first tile’s number; %2$u the last one’s. */
  return g_strdup_printf (_ ("tiles %1$u–%2$u"), piece->first_tile + 1,
                          piece->first_tile + piece->n_tiles);
}

char *
tromino_words_level_progress (const TrominoTrace *trace, const TrominoMoment *moment, int depth)
{
  g_autofree char *placed = words_number (tromino_trace_placed_at_depth (trace, moment, depth));
  g_autofree char *all = tromino_words_tiles_at_depth (depth);

  /* Translators: %1$s is the tiles placed; %2$s all the tiles. */
  return g_strdup_printf (C_ ("tromino count", "%1$s of %2$s"), placed, all);
}

char *
tromino_words_stack (const TrominoTrace *trace, const TrominoMoment *moment)
{
  if (moment->piece != NULL)
    return tromino_words_piece (moment->piece);
  if (trace->order < 0)
    return g_strdup (_ ("Pieces"));

  GString *text = g_string_new (_ ("Recursion Tree"));
  for (int depth = 0; moment->turn > 0 && depth <= moment->call.depth; depth++) {
    g_string_append_c (text, '\n');
    if (trace->schedule == TROMINO_BY_LEVEL) {
      g_autofree char *share = tromino_words_level_progress (trace, moment, depth);

      /* Translators: %1$d is the depth of a call; %2$s a count such as “3 of 4”. */
      g_string_append_printf (text, _ ("Tiles at depth %1$d: %2$s"), depth, share);
    } else {
      TrominoCall call = tromino_call_around (trace->board, moment->call.origin, depth);
      g_autofree char *board = tromino_words_call_board (&call, 1);
      g_autofree char *hole = tromino_words_call_hole (&call, 1);

      /* Translators: %1$d is the depth of a call; %2$s its board; %3$s its hole. */
      g_string_append_printf (text, _ ("Depth %1$d: %2$s, %3$s"), depth, board, hole);
    }
  }
  return g_string_free (text, FALSE);
}

static char *
name_total (int order)
{
  return order > TROMINO_LARGEST_COUNTED_ORDER ? tromino_words_tiles_formula (order)
                                               : words_number (tromino_tiles_of_order (order));
}

char *
tromino_words_tiles (const TrominoTrace *trace, const TrominoMoment *moment)
{
  g_autofree char *placed = words_number (moment->placed);
  g_autofree char *all = name_total (trace->order);

  /* Translators: %1$s is the tiles placed; %2$s all the tiles. */
  return g_strdup_printf (_ ("Tiles %1$s of %2$s"), placed, all);
}

char *
tromino_words_calls (const TrominoTrace *trace, const TrominoMoment *moment)
{
  g_autofree char *made = words_number (tromino_trace_calls_made (trace, moment));
  g_autofree char *all = name_total (trace->order + 1);

  /* Translators: two numbers. Calls on single cells count too. */
  return g_strdup_printf (_ ("Calls %1$s of %2$s"), made, all);
}

const char *
tromino_words_moral (void)
{
  return _ (
    "With side n = 2ᵏ, T(k) = 4T(k − 1) + O(1), which is O(4ᵏ) = O(n²). Nothing is faster: all (n² − 1)/3 tiles must be placed.");
}
