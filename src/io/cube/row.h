/* One line of cube text, looked at in each of the ways in which it might be meant. Private to
 * io/cube. */
#pragma once

#include "io/cube/label.h"
#include "io/cube/symbols.h"

typedef struct {
  guint64 line;
  char *text;    /* as moves are read from it: with any label for them blanked out */
  GError *error; /* why the line could not be had as text; the rest is then empty */
  gboolean is_other_puzzle, is_unknown_link; /* two causes of an error */

  CubeSymbols literal; /* all but spaces and commas, for stickers written as punctuation */
  CubeSymbols symbols; /* also without the label, the comment, brackets, quotes and frames */
  gsize columns[4];    /* where the first, fourth, seventh and tenth of those stand */
  CubeLabels labels;
  gboolean has_comment;
  gboolean has_move_marks; /* a prime or a 2 */
} CubeRow;

CubeRow *cube_row_new (const char *text, guint64 line);
/* Takes the error. */
CubeRow *cube_row_new_for_error (GError *error);
void cube_row_free (CubeRow *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CubeRow, cube_row_free)

/* Whether it is nothing but a comment, a label or part of a frame. */
gboolean cube_row_is_filler (const CubeRow *row);
gboolean cube_row_is_moves (const CubeRow *row);
/* Whether it is meant as the stickers of a whole cube, right or wrong. */
gboolean cube_row_is_stickers (const CubeRow *row);
/* Whether most of its words are moves, which a sequence with a mistake in it still is. */
gboolean cube_row_is_mostly_moves (const CubeRow *row);

/* The row as a cube by itself: stickers or moves. */
gboolean cube_row_read (const CubeRow *row, CubeReading *reading, GError **error);
