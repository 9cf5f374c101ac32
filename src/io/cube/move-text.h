/* Moves as people write them. docs/cube-formats.md describes the notation. */
#pragma once

#include "solver/cube/move.h"

#define CUBE_TEXT_ERROR (cube_text_error_quark ())
GQuark cube_text_error_quark (void);

typedef enum {
  CUBE_TEXT_ERROR_FORMAT, /* the message names the cause and the place */
} CubeTextError;

enum {
  CUBE_TEXT_MAX_MOVES = 100000, /* once the brackets are multiplied out */
  CUBE_TEXT_MAX_NESTING = 32,
};

/* The text is UTF-8 and may have several lines. Returns an array of CubeMove, perhaps empty, which
 * the caller frees, or NULL with `error` set. */
GArray *cube_moves_read (const char *text, GError **error);
/* The same for text that starts at that line of a file. */
GArray *cube_moves_read_from_line (const char *text, guint64 line, GError **error);

/* The character there, with full-width forms as their ASCII twins and every kind of prime as '. */
gunichar cube_text_char_at (const char *at);
/* Sets a CUBE_TEXT_ERROR: "Line 3: ", then the cause. Returns FALSE. */
gboolean cube_text_fail (GError **error, guint64 line, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
