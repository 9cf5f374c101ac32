#include "model/cube/move-input.h"

#include <glib/gi18n-lib.h>

#include "io/cube/move-text.h"
#include "io/line-reader.h"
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
  if (g_bytes_get_size (text) > MOST_BYTES)
    return NULL;

  /* A label, such as "Scramble:", goes; the colon of a conjugate stands within brackets. */
  g_autoptr (GRegex) label = g_regex_new ("^[\\p{L} ]+[:：]", 0, 0, NULL);
  g_autoptr (LineReader) reader = line_reader_new_for_bytes (text);
  g_autoptr (GString) rest = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  CubeStickers cube = cube_stickers_solved ();
  const char *line;

  while ((line = line_reader_next (reader, NULL, NULL, &error)) != NULL) {
    g_autofree char *plain = g_regex_replace_literal (label, line, -1, 0, "", 0, NULL);
    g_autoptr (GArray) scramble = NULL;

    if (!cube_stickers_are_solved (&cube))
      g_string_append_printf (rest, "%s\n", plain);
    else if ((scramble = cube_moves_read (plain, NULL)) != NULL)
      cube_moves_apply ((const CubeMove *) scramble->data, scramble->len, &cube);
  }

  g_autoptr (CubeSolution) solution =
    error == NULL ? cube_read_moves_to_follow (&cube, rest->str, NULL) : NULL;
  return solution != NULL && cube_solution_solves (solution) ? g_steal_pointer (&solution) : NULL;
}
