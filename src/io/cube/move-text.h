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
