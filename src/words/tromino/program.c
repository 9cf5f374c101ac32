#include "words/tromino/program.h"

#include <glib/gi18n-lib.h>

#include "words/list.h"
#include "words/tromino/names.h"

static TrominoCode
code_of_rectangle (const TrominoMoment *moment)
{
  const TrominoPiece *piece = moment->finished ? NULL : moment->piece;
  gboolean in_strip = piece != NULL && piece->rest.rows > 0;
  gboolean cutting = in_strip && moment->turn == piece->first_tile + 1;

  return (TrominoCode){
    .lines = {
      { _("while a strip can be spared:"), 0, FALSE },
        { _("cut off a strip 3 or 6 wide"), 1, cutting },
          { _("fill it with 2×3 blocks"), 1, in_strip && !cutting },
            { _("cover the small core by trial"), 0, piece != NULL && !in_strip },
          },
          .count = 4,
      };
}

TrominoCode
tromino_words_code (const TrominoTrace *trace, const TrominoMoment *moment)
{
  if (trace->order < 0)
    return code_of_rectangle (moment);

  gboolean starting = moment->turn == 0;
  gboolean running = !starting && !moment->finished;
  gboolean divide = running && moment->phase == TROMINO_PHASE_DIVIDE;
  gboolean find = running && moment->phase == TROMINO_PHASE_FIND;
  gboolean recurse = running && moment->phase == TROMINO_PHASE_RECURSE;
  gboolean place = running && !divide && !find && !recurse;
  gboolean base_case = trace->order == 0 || (recurse && moment->call.order == 1);

  if (trace->schedule == TROMINO_BY_LEVEL)
    return (TrominoCode){
      .lines = {
        { _("queue ← the whole board"), 0, starting },
          { _("for each board in the queue:"), 0, FALSE },
            { _("if it is 1×1: skip it"), 1, running && base_case },
              { _("divide it into 4 quadrants"), 1, divide },
                { _("find the quadrant with the hole"), 1, find },
                  { _("place a tile on the other three"), 1, place },
                    { _("add the quadrants to the queue"), 1, recurse },
                  },
                  .count = 7,
              };
  return (TrominoCode){
    .lines = {
      { _("cover (board, hole):"), 0, starting && !base_case },
        { _("if the board is 1×1: return"), 1, base_case },
          { _("divide it into 4 quadrants"), 1, divide },
            { _("find the quadrant with the hole"), 1, find },
              { _("place a tile on the other three"), 1, place },
                { _("cover (each quadrant, its hole)"), 1, recurse },
              },
              .count = 6,
          };
}

char *
tromino_words_call_board (const TrominoCall *call)
{
  g_autofree char *size = tromino_words_square (call->order);

  /* Translators: a sub-board's size, and the row and column of its top left cell. Keep it short. */
  return g_strdup_printf (_ ("%1$s at (%2$d, %3$d)"), size, call->origin.row + 1,
                          call->origin.column + 1);
}

char *
tromino_words_call_hole (const TrominoCall *call)
{
  /* Translators: the row and column of a sub-board's hole. Keep it short. */
  return g_strdup_printf (_ ("hole (%1$d, %2$d)"), call->hole.row + 1, call->hole.column + 1);
}

char *
tromino_words_piece (const TrominoPiece *piece)
{
  TrominoRegion region = piece->region;
  g_autofree char *size = tromino_words_size (region.rows, region.columns);

  if (piece->rest.rows == 0)
    return g_strdup_printf (_ ("%1$s core at (%2$d, %3$d)"), size, region.top + 1, region.left + 1);
  return g_strdup_printf (_ ("%1$s strip at (%2$d, %3$d)"), size, region.top + 1, region.left + 1);
}

char *
tromino_words_piece_tiles (const TrominoPiece *piece)
{
  if (piece->n_tiles == 0)
    return g_strdup (_ ("only the hole"));
  if (piece->n_tiles == 1)
    return g_strdup_printf (_ ("tile %u"), piece->first_tile + 1);
  return g_strdup_printf (_ ("tiles %1$u–%2$u"), piece->first_tile + 1,
                          piece->first_tile + piece->n_tiles);
}

char *
tromino_words_share (guint64 part, guint64 whole)
{
  g_autofree char *part_text = words_number (part);
  g_autofree char *whole_text = words_number (whole);

  return g_strdup_printf (C_ ("tromino count", "%1$s of %2$s"), part_text, whole_text);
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
      g_autofree char *share =
        tromino_words_share (tromino_trace_placed_at_depth (trace, moment, depth),
                             G_GUINT64_CONSTANT (1) << (2 * depth));

      g_string_append_printf (text, _ ("Tiles at depth %1$d: %2$s"), depth, share);
    } else {
      TrominoCall call = tromino_call_around (trace->board, moment->call.origin, depth);
      g_autofree char *board = tromino_words_call_board (&call);
      g_autofree char *hole = tromino_words_call_hole (&call);

      g_string_append_printf (text, _ ("Depth %1$d: %2$s, %3$s"), depth, board, hole);
    }
  }
  return g_string_free (text, FALSE);
}

char *
tromino_words_counts (const TrominoTrace *trace, const TrominoMoment *moment)
{
  g_autofree char *tiles = tromino_words_share (moment->placed, trace->n_tiles);

  if (trace->order < 0)
    return g_strdup_printf (_ ("Tiles %s"), tiles);

  g_autofree char *calls = words_number (tromino_trace_calls_made (trace, moment));
  /* Translators: the spaces after the words do not break. */
  return g_strdup_printf (_ ("Tiles %1$s · Calls %2$s · Depth %3$d"), tiles, calls,
                          moment->call.depth);
}
