/* Short lines of face letters are also moves, so a block must show that it is one: by its shape, by
 * six different centres, or by having about nine of each of six symbols. That last sign also finds
 * a block with a sticker too many or too few, which is then refused instead of run as moves. */
#include "io/cube/block.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "solver/cube/entry/check.h"

enum {
  MAX_ROWS = 18,
  MAX_ROWS_OFF = 2,
  MAX_SYMBOLS_OFF = 2,
};

typedef enum {
  SHAPE_FACES, /* a line a face */
  SHAPE_NET,
  SHAPE_SQUARES, /* three lines a face */
} Shape;

static const guint rows_in[] = { [SHAPE_FACES] = 6, [SHAPE_NET] = 9, [SHAPE_SQUARES] = MAX_ROWS };

typedef struct {
  Shape shape;
  const CubeRow *rows[MAX_ROWS];
  guint n_queued; /* with the filler between them */
  CubeSymbols symbols;
  char labels[MAX_ROWS + 1]; /* the faces that are named, in order */
  guint n_off;               /* rows of the wrong length */
  guint first_off;
  guint n_like_moves;
  guint n_unlike_scrambles; /* no moves, or with one face turned twice running */
} Block;

static gsize
row_length (Shape shape, guint row)
{
  if (shape == SHAPE_FACES)
    return CUBE_FACE_STICKERS;
  return shape == SHAPE_NET && row / 3 == 1 ? 12 : 3;
}

/* A face's letter on a line of its own, where a face could begin. */
static char
letter_above_face (const Block *block, const CubeRow *row, guint n)
{
  gboolean between_faces =
    block->shape == SHAPE_FACES || (block->shape == SHAPE_SQUARES && n % 3 == 0);

  if (!between_faces || row->literal.length != 1 ||
      strlen (block->labels) != n * CUBE_N_FACES / rows_in[block->shape] ||
      g_utf8_strchr ("URFDLB", -1, row->literal.at[0]) == NULL)
    return 0;
  return (char) row->literal.at[0];
}

/* A net is so plain from its shape that one row after the first may be wrong by any amount. */
static gboolean
could_belong (const Block *block, const CubeRow *row, guint n)
{
  gsize wanted = row_length (block->shape, n);

  if (row->symbols.length + MAX_SYMBOLS_OFF >= wanted &&
      row->symbols.length <= wanted + MAX_SYMBOLS_OFF)
    return TRUE;
  return block->shape == SHAPE_NET && n > 0 && block->n_off == 0 && !cube_row_is_stickers (row);
}

static gboolean
repeats_a_symbol (const CubeSymbols *symbols)
{
  for (gsize i = 1; i < MIN (symbols->length, CUBE_SYMBOLS_KEPT); i++)
    if (symbols->at[i] == symbols->at[i - 1])
      return TRUE;
  return FALSE;
}

/* Stops at the first row that cannot belong, so that a line of moves is answered without delay. */
static gboolean
gather (CubeRowQueue *queue, Block *block)
{
  gboolean lettered = FALSE;

  for (guint n = 0; n < rows_in[block->shape];) {
    const CubeRow *row = cube_row_queue_peek (queue, block->n_queued++);

    if (row == NULL || (row->error != NULL && row->error->domain != CUBE_TEXT_ERROR))
      return FALSE;

    const char letter[] = { letter_above_face (block, row, n), '\0' };
    const char *label = *letter != 0 ? letter : row->labels.faces;
    if (!g_str_has_suffix (block->labels, label)) /* it may stand on each of a face's rows */
      g_strlcat (block->labels, label, sizeof block->labels);
    lettered |= *letter != 0;
    if (*letter != 0 || (cube_row_is_filler (row) && (n > 0 || *row->labels.faces != 0)))
      continue;

    if (!could_belong (block, row, n))
      return FALSE;
    if (row->symbols.length != row_length (block->shape, n) && block->n_off++ == 0)
      block->first_off = n;

    gboolean like_moves = cube_row_is_moves (row);
    if (block->n_off > MAX_ROWS_OFF || (like_moves && row->has_move_marks))
      return FALSE;
    block->n_like_moves += like_moves;
    block->n_unlike_scrambles += !like_moves || repeats_a_symbol (&row->symbols);
    block->rows[n++] = row;
    cube_symbols_append (&block->symbols, &row->symbols);
  }
  return !lettered || cube_labels_name_every_face (block->labels);
}

static gboolean
is_cube (const Block *block)
{
  if (cube_symbols_are_balanced (&block->symbols) &&
      (block->n_unlike_scrambles > 0 ||
       (block->n_off == 0 && cube_symbols_have_six_centres (&block->symbols))))
    return TRUE;
  if (block->shape == SHAPE_NET)
    return block->n_off <= 1;
  return block->n_off == 0 &&
         (block->n_like_moves * 2 < rows_in[block->shape] ||
          (block->shape == SHAPE_FACES && cube_symbols_have_six_centres (&block->symbols)));
}

/* The face of the middle band over which a lone face stands. */
static int
net_column (const CubeRow *lone, const CubeRow *band)
{
  int column = 0;

  while (column < 3 && 2 * lone->columns[0] > band->columns[column] + band->columns[column + 1])
    column++;
  return column;
}

/* Pasting often loses the indent, so the usual net is tried before the one that is drawn. */
static gboolean
read_net (const Block *block, CubeReading *reading, GError **error)
{
  CubeSymbols usual = cube_symbols_from_net (&block->symbols, 1);
  int column = net_column (block->rows[1], block->rows[4]);
  CubeSymbols drawn = cube_symbols_from_net (&block->symbols, column);
  CubeReading other = *reading;

  if (!cube_symbols_read (&usual, reading, error))
    return FALSE;
  if (cube_symbols_read (&drawn, &other, NULL) &&
      (column > 1 ? cube_is_solvable (&other.cube) || !cube_is_solvable (&reading->cube)
                  : cube_is_solvable (&other.cube) && !cube_is_solvable (&reading->cube)))
    *reading = other;
  return TRUE;
}

static gboolean
read_block (const Block *block, CubeReading *reading, GError **error)
{
  reading->line = block->rows[0]->line;
  if (block->n_off > 0) {
    const CubeRow *row = block->rows[block->first_off];

    if (row->error != NULL)
      return cube_row_read (row, reading, error);
    return cube_text_fail (
      error, row->line,
      /* Translators: %1$zu is the count found; %2$zu the count needed. */
      g_dngettext (GETTEXT_PACKAGE, "There is %1$zu sticker where %2$zu are needed.",
                   "There are %1$zu stickers where %2$zu are needed.", row->symbols.length),
      row->symbols.length, row_length (block->shape, block->first_off));
  }
  if (block->shape == SHAPE_NET)
    return read_net (block, reading, error);
  return cube_symbols_read_labelled (&block->symbols, block->labels, reading, error);
}

/* In symbols that would otherwise be taken for a frame or a comment. */
static gboolean
gather_literal (CubeRowQueue *queue, Block *block)
{
  for (; block->n_queued < rows_in[block->shape]; block->n_queued++) {
    const CubeRow *row = cube_row_queue_peek (queue, block->n_queued);

    if (row == NULL || row->literal.length != row_length (block->shape, block->n_queued) ||
        (row->has_move_marks && cube_row_is_moves (row)))
      return FALSE;
    block->rows[block->n_queued] = row;
    cube_symbols_append (&block->symbols, &row->literal);
  }
  return cube_symbols_kinds (&block->symbols) == CUBE_N_COLOURS &&
         (block->shape == SHAPE_NET || cube_symbols_have_six_centres (&block->symbols));
}

static gboolean
find_block (CubeRowQueue *queue, Block *block)
{
  for (Shape shape = SHAPE_FACES; shape <= SHAPE_SQUARES; shape++) {
    *block = (Block){ .shape = shape };
    if (shape != SHAPE_SQUARES && gather_literal (queue, block))
      return TRUE;
    *block = (Block){ .shape = shape };
    if (gather (queue, block) && is_cube (block))
      return TRUE;
  }
  return FALSE;
}

CubeBlockResult
cube_block_read (CubeRowQueue *queue, CubeReading *reading, GError **error)
{
  Block block;

  while (!find_block (queue, &block)) {
    const CubeRow *row = cube_row_queue_peek (queue, 0);

    if (row == NULL || !cube_row_is_filler (row))
      return CUBE_BLOCK_NONE;
    cube_row_queue_drop (queue, 1);
  }

  gboolean read = read_block (&block, reading, error);
  cube_row_queue_drop (queue, block.n_queued);
  return read ? CUBE_BLOCK_READ : CUBE_BLOCK_REFUSED;
}
