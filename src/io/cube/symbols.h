/* A run of sticker symbols, and the cube that 54 of them make. Private to io/cube. */
#pragma once

#include "io/cube/reader.h"

enum {
  CUBE_SYMBOLS_KEPT = 72,
};

typedef struct {
  gsize length;
  gunichar at[CUBE_SYMBOLS_KEPT]; /* the first of them */
} CubeSymbols;

void cube_symbols_add (CubeSymbols *symbols, gunichar symbol);
void cube_symbols_append (CubeSymbols *symbols, const CubeSymbols *more);

/* How many different symbols there are. Case counts only where it makes fewer than six into six. */
guint cube_symbols_kinds (const CubeSymbols *symbols);
/* Whether six symbols occur about nine times each, as on a cube with a few mistakes at most. */
gboolean cube_symbols_are_balanced (const CubeSymbols *symbols);
gboolean cube_symbols_have_six_centres (const CubeSymbols *symbols);

/* Puts 54 symbols, written row by row across a net, in the order U, R, F, D, L, B. The top and
 * bottom faces are in that column, 1 for the usual net. */
CubeSymbols cube_symbols_from_net (const CubeSymbols *symbols, int column);

/* Each sets the reading's cube from 54 symbols, and fails with the reading's line. The first takes
 * them as U, R, F, D, L, B. The second takes the order of `faces` if that names all six; if not,
 * it also tries the other usual orders, and may set the note. */
gboolean cube_symbols_read (const CubeSymbols *symbols, CubeReading *reading, GError **error);
gboolean cube_symbols_read_labelled (const CubeSymbols *symbols, const char *faces,
                                     CubeReading *reading, GError **error);
