#include "model/cube/move-input.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "io/cube/move-text.h"
#include "solver/cube/goal.h"

/* Well within what a document holds, with room for taking back a slip. */
#define MOST_MOVES 500
#define MOST_BYTES (64 << 10)

CubeSolution *
cube_read_moves_to_follow (const CubeStickers *start, const char *text, GError **error)
{
  g_autoptr (GArray) moves = cube_moves_read (text, error);

  if (moves == NULL)
    return NULL;
  if (moves->len == 0 || moves->len > MOST_MOVES) {
    g_set_error (error, CUBE_TEXT_ERROR, CUBE_TEXT_ERROR_FORMAT,
                 _ ("Give from 1 to %d moves, such as R U R' U'."), MOST_MOVES);
    return NULL;
  }
  return cube_solution_of_moves (start, moves);
}

CubeSolution *
cube_read_scramble_and_solution (GBytes *text)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);

  if (size == 0 || size > MOST_BYTES || !g_utf8_validate_len (data, size, NULL))
    return NULL;

  /* A label, such as "Scramble:", goes; the colon of a conjugate stands within brackets. */
  g_autoptr (GRegex) label =
    g_regex_new ("^\\x{FEFF}?([\\p{L} ]+[:：])?", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (label, data, (gssize) size, 0, "", 0, NULL);
  CubeStickers cube = cube_stickers_solved ();

  for (char *line = plain, *end; (end = strchr (line, '\n')) != NULL; line = end + 1) {
    *end = '\0';

    g_autoptr (GArray) scramble = cube_moves_read (line, NULL);
    if (scramble == NULL || scramble->len == 0)
      continue;
    cube_moves_apply ((const CubeMove *) scramble->data, scramble->len, &cube);

    g_autoptr (CubeSolution) solution = cube_read_moves_to_follow (&cube, end + 1, NULL);
    return solution != NULL && cube_solution_solves (solution) ? g_steal_pointer (&solution) : NULL;
  }
  return NULL;
}
