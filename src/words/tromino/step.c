#include "words/tromino/step.h"

#include <glib/gi18n-lib.h>

#include "words/list.h"
#include "words/tromino/names.h"

char *
tromino_words_obstacle (TrominoBoard board)
{
  g_autofree char *size = tromino_words_size (board.rows, board.columns);
  guint64 open_cells = (guint64) board.rows * board.columns - 1;
  g_autofree char *cells = words_number (open_cells);

  switch (tromino_rectangle_obstacle (board)) {
  case TROMINO_OBSTACLE_CELL_COUNT:
    return g_strdup_printf (
      g_dngettext (
        GETTEXT_PACKAGE,
        /* Translators: %1$s is a size such as 8×8; %2$s a count. */
        "The %1$s board cannot be tiled: it has %2$s cell besides the hole, and tiles of three cells cover only a multiple of 3.",
        "The %1$s board cannot be tiled: it has %2$s cells besides the hole, and tiles of three cells cover only a multiple of 3.",
        tromino_words_plural (open_cells)),
      size, cells);
  case TROMINO_OBSTACLE_ONE_WIDE:
    return g_strdup_printf (
      _ ("The %s board cannot be tiled: it is one cell wide, and a tile needs two."), size);
  case TROMINO_OBSTACLE_TWO_WIDE:
    return g_strdup_printf (
      _ (
        "The %s board cannot be tiled with the hole here: whichever side takes the cell next to the hole, neither side has a multiple of 3 cells."),
      size);
  case TROMINO_OBSTACLE_FIVE_BY_FIVE:
    return g_strdup (_ (
      "The 5×5 board cannot be tiled with the hole here: no tile covers two of the nine cells whose row and column are both odd, and there are only eight tiles. One of those nine must be the hole."));
  case TROMINO_OBSTACLE_FIVE_WIDE:
    return g_strdup_printf (
      _ (
        "The %s board cannot be tiled with the hole here: any tile on the cell between the hole and the near edge cuts off a corner of the board."),
      size);
  case TROMINO_OBSTACLE_NONE:
  default:
    return NULL;
  }
}

static char *
say_problem (const TrominoTrace *trace)
{
  if (trace->obstacle != TROMINO_OBSTACLE_NONE)
    return tromino_words_obstacle (trace->board);
  if (trace->order == 0)
    return g_strdup (_ (
      "A 1×1 board is nothing but its hole, so there is nothing to cover. This is where the recursion stops."));

  guint64 open_cells = trace->n_tiles * TROMINO_TILE_CELLS;
  g_autofree char *size = tromino_words_size (trace->board.rows, trace->board.columns);
  g_autofree char *place = tromino_words_place (trace->board.hole);
  g_autofree char *cells = words_number (open_cells);

  return g_strdup_printf (
    g_dngettext (
      GETTEXT_PACKAGE,
      /* Translators: %1$s is a size such as 8×8; %2$s a row and column; %3$s a count. */
      "This %1$s board has one hole, at %2$s. Can L-shaped tiles cover the other %3$s cell?",
      "This %1$s board has one hole, at %2$s. Can L-shaped tiles cover the other %3$s cells?",
      tromino_words_plural (open_cells)),
    size, place, cells);
}

static gboolean
has_real_hole (const TrominoTrace *trace, const TrominoCall *call)
{
  return tromino_cell_equal (call->hole, trace->board.hole);
}

static char *
say_divide (const TrominoCall *call)
{
  g_autofree char *size = tromino_words_square (call->order);
  g_autofree char *half = tromino_words_square (call->order - 1);

  if (call->depth == 0)
    /* Translators: %1$s and %2$s are each a size such as 8×8. */
    return g_strdup_printf (_ ("Divide the %1$s board into four %2$s quadrants."), size, half);
  /* Translators: %1$s and %2$s are each a size such as 8×8. */
  return g_strdup_printf (_ ("Divide this %1$s sub-board into four %2$s quadrants."), size, half);
}

static char *
say_find (const TrominoTrace *trace, const TrominoMoment *moment)
{
  const char *corner = tromino_words_corner (moment->tile.open);

  if (has_real_hole (trace, &moment->call))
    return g_strdup_printf (
      _ ("Find the hole. The real hole is in the %s quadrant, and the other three have none."),
      corner);

  g_autofree char *earlier = words_number (tromino_trace_turn_at (trace, moment->call.hole));
  return g_strdup_printf (
    _ (
      /* Translators: %1$s is a corner such as “top left”; %2$s a tile number. */
      "Find the hole. In the %1$s quadrant, a cell that tile %2$s covers stands in for one. The other three have none."),
    corner, earlier);
}

static char *
say_place (const TrominoMoment *moment)
{
  g_autofree char *number = words_number (moment->turn);

  if (moment->call.order == 1)
    return g_strdup_printf (_ ("Place tile %s on those three cells. It fits exactly."), number);
  return g_strdup_printf (
    _ (
      "Place tile %s at the centre. It covers one cell of each of those three quadrants, and that cell is their stand-in hole."),
    number);
}

static char *
say_recurse (const TrominoTrace *trace, const TrominoCall *call)
{
  g_autofree char *half = tromino_words_square (call->order - 1);

  if (call->order == 1)
    return g_strdup (_ ("Each quadrant is now a single cell with nothing left to cover."));
  if (trace->schedule == TROMINO_BY_LEVEL)
    return g_strdup_printf (
      _ (
        "Each %s quadrant now has exactly one hole: the same problem, smaller. All four wait for the next level."),
      half);
  return g_strdup_printf (
    _ (
      "Recurse. Each %s quadrant now has exactly one hole: the same problem, smaller. Cover all four, starting at the top left."),
    half);
}

static char *
say_smallest_call (const TrominoTrace *trace, const TrominoMoment *moment)
{
  const char *corner = tromino_words_corner (moment->tile.open);
  g_autofree char *number = words_number (moment->turn);

  if (has_real_hole (trace, &moment->call))
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is a corner such as “top left”; %2$s a tile number. */
        "This 2×2 square has the real hole at its %1$s, and tile %2$s covers the other three cells."),
      corner, number);
  return g_strdup_printf (
    _ (
      /* Translators: %1$s is a corner such as “top left”; %2$s a tile number. */
      "This 2×2 square has a stand-in hole at its %1$s, and tile %2$s covers the other three cells."),
    corner, number);
}

static char *
say_whole_call (const TrominoTrace *trace, const TrominoMoment *moment)
{
  if (moment->call.order == 1)
    return say_smallest_call (trace, moment);

  const char *corner = tromino_words_corner (moment->tile.open);
  g_autofree char *number = words_number (moment->turn);
  char *place =
    has_real_hole (trace, &moment->call)
      ? g_strdup_printf (
          _ (
            /* Translators: %1$s is a corner such as “top left”; %2$s a tile number. */
            "The real hole is in the %1$s one, so tile %2$s at the centre gives the other three a stand-in hole each."),
          corner, number)
      : g_strdup_printf (
          _ (
            /* Translators: %1$s is a corner such as “top left”; %2$s a tile number. */
            "Its stand-in hole is in the %1$s one, so tile %2$s at the centre gives the other three a hole each."),
          corner, number);
  char *both = words_then (say_divide (&moment->call), place);

  if (trace->schedule == TROMINO_BY_LEVEL)
    return both;
  return words_then (both, g_strdup (_ ("Now recurse on all four.")));
}

/* What the step brings to an end: a caller's sub-board, or a level. NULL for neither. */
static char *
say_ending (const TrominoTrace *trace, const TrominoCall *call)
{
  if (trace->schedule == TROMINO_BY_LEVEL) {
    if (call->rank + 1 != G_GUINT64_CONSTANT (1) << (2 * call->depth))
      return NULL;

    g_autofree char *half = tromino_words_square (call->order - 1);
    return g_strdup_printf (_ ("Every %s sub-board now has one hole."), half);
  }

  int order = call->order;
  for (guint64 rank = call->rank; rank % 4 == TROMINO_BOTTOM_RIGHT; rank /= 4)
    order++;
  if (call->order > 1 || order == 1)
    return NULL;

  g_autofree char *size = tromino_words_square (order);
  return g_strdup_printf (_ ("That finishes the %s sub-board around it, so its call returns."),
                          size);
}

static char *
say_call (const TrominoTrace *trace, const TrominoMoment *moment)
{
  char *sentence;

  switch (moment->phase) {
  case TROMINO_PHASE_DIVIDE:
    return say_divide (&moment->call);
  case TROMINO_PHASE_FIND:
    return say_find (trace, moment);
  case TROMINO_PHASE_PLACE:
    return say_place (moment);
  case TROMINO_PHASE_RECURSE:
    sentence = say_recurse (trace, &moment->call);
    break;
  case TROMINO_PHASE_WHOLE:
  default:
    sentence = say_whole_call (trace, moment);
    break;
  }
  return words_then (sentence, say_ending (trace, &moment->call));
}

static char *
say_piece (const TrominoMoment *moment)
{
  const TrominoPiece *piece = moment->piece;
  guint64 index = moment->turn - 1 - piece->first_tile;
  g_autofree char *number = words_number (moment->turn);
  g_autofree char *size = tromino_words_size (piece->region.rows, piece->region.columns);

  if (piece->rest.rows == 0 && index == 0)
    return g_strdup_printf (
      _ (
        /* Translators: %1$s is a size such as 8×8; %2$s a tile number. */
        "No strip can be cut from the %1$s core around the hole, but it is small enough to cover by trial. Tile %2$s starts it."),
      size, number);
  if (piece->rest.rows == 0)
    /* Translators: %1$s is a size such as 8×8; %2$s a tile number. */
    return g_strdup_printf (_ ("Tile %2$s goes on with the %1$s core around the hole."), size,
                            number);
  if (index == 0) {
    g_autofree char *rest = tromino_words_size (piece->rest.rows, piece->rest.columns);

    return g_strdup_printf (
      _ (
        /* Translators: %1$s and %2$s are each a size such as 8×8; %3$s a tile number. */
        "Cut off this %1$s strip: it splits into 2×3 blocks, and the %2$s board that is left can still be tiled. Tile %3$s starts the first block."),
      size, rest, number);
  }
  if (index % 2 == 0)
    return g_strdup_printf (_ ("Tile %s starts the next 2×3 block of the strip."), number);
  if (index + 1 == piece->n_tiles)
    return g_strdup_printf (_ ("Tile %s completes the last block, and with it the strip."), number);
  return g_strdup_printf (_ ("Tile %s completes the block: two tiles always make a 2×3 rectangle."),
                          number);
}

static char *
say_question (const TrominoMoment *moment)
{
  g_autofree char *size = tromino_words_square (moment->call.order);

  if (moment->question == TROMINO_ASK_TILE)
    return g_strdup_printf (
      _ (
        "This call has the outlined %s square. Click one of the three cells that its tile covers."),
      size);
  if (moment->question == TROMINO_ASK_QUADRANT)
    return g_strdup_printf (
      _ (
        "This call has the outlined %s square. Click the quadrant that it treats as having the hole."),
      size);
  return g_strdup (_ ("Click inside the sub-board that gets the next tile."));
}

static char *
say_level (const TrominoMoment *moment)
{
  g_autofree char *size = tromino_words_square (moment->call.order);
  g_autofree char *half = tromino_words_square (moment->call.order - 1);
  g_autofree char *boards = tromino_words_tiles_at_depth (moment->call.depth + 1);

  return g_strdup_printf (
    _ (
      /* Translators: %1$s and %3$s are each a size such as 8×8; %2$s a count. */
      "A tile goes at the centre of every %1$s square. That leaves %2$s squares of %3$s, each with one hole."),
    size, boards, half);
}

static char *
say_conclusion (const TrominoTrace *trace)
{
  g_autofree char *tiles = words_number (trace->n_tiles);

  return words_then (
    g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The board is covered, with %s tile.",
                                  "The board is covered, with %s tiles.",
                                  tromino_words_plural (trace->n_tiles)),
                     tiles),
    g_strdup (
      trace->order < 0
        ? _ ("Strips of 2×3 blocks left only a small core to search.")
        : _ (
            "One tile always turns a board into four smaller ones of the same kind, so every 2ᵏ×2ᵏ board can be covered, wherever its hole is.")));
}

char *
tromino_words_step (const TrominoTrace *trace, guint64 position)
{
  TrominoMoment moment = tromino_trace_moment (trace, position);

  if (moment.turn == 0)
    return say_problem (trace);
  if (moment.finished)
    return say_conclusion (trace);
  if (moment.question != TROMINO_ASK_NOTHING)
    return say_question (&moment);
  if (trace->grain == TROMINO_GRAIN_LEVEL)
    return say_level (&moment);
  return moment.piece != NULL ? say_piece (&moment) : say_call (trace, &moment);
}

char *
tromino_words_step_title (const TrominoTrace *trace, const TrominoMoment *moment)
{
  static const char *const phases[] = {
    [TROMINO_PHASE_DIVIDE] = NC_ ("tromino step", "Divide"),
    [TROMINO_PHASE_FIND] = NC_ ("tromino step", "Find the hole"),
    [TROMINO_PHASE_PLACE] = NC_ ("tromino step", "Place a tile"),
    [TROMINO_PHASE_RECURSE] = NC_ ("tromino step", "Recurse"),
  };
  static const char *const questions[] = {
    [TROMINO_ASK_TILE] = N_ ("Where does the tile go?"),
    [TROMINO_ASK_QUADRANT] = N_ ("Which quadrant has the hole?"),
    [TROMINO_ASK_CALL] = N_ ("Which call comes next?"),
  };

  if (moment->question != TROMINO_ASK_NOTHING)
    return g_strdup (_ (questions[moment->question]));
  if (moment->turn == 0)
    return g_strdup (_ ("Cover the board"));
  if (moment->finished)
    return g_strdup (_ ("The board is covered"));
  if (moment->piece != NULL)
    return g_strdup (moment->piece->rest.rows > 0 ? _ ("Fill a strip") : _ ("Cover the core"));
  if (moment->phase != TROMINO_PHASE_WHOLE)
    return g_strdup (g_dpgettext2 (GETTEXT_PACKAGE, "tromino step", phases[moment->phase]));
  if (moment->call.order == 1)
    return g_strdup (_ ("One tile covers 2×2"));

  g_autofree char *size = tromino_words_square (moment->call.order);

  /* Translators: %s is a size, such as "8×8". */
  return g_strdup_printf (_ ("Divide %s into four"), size);
}

char *
tromino_words_cell (const TrominoTrace *trace, guint64 position, TrominoCell cell)
{
  g_autofree char *place = tromino_words_place (cell);
  guint64 turn = tromino_trace_turn_at (trace, cell);

  if (tromino_cell_equal (cell, trace->board.hole))
    return g_strdup_printf (C_ ("tromino cell", "%s, the hole"), place);
  if (turn == 0 || turn > tromino_trace_moment (trace, position).placed)
    return g_strdup_printf (C_ ("tromino cell", "%s, empty"), place);

  g_autofree char *number = words_number (tromino_trace_turn_at (trace, cell));
  /* Translators: %1$s is a row and column; %2$s a tile number. */
  return g_strdup_printf (C_ ("tromino cell", "%1$s, tile %2$s"), place, number);
}
