/* A cube as text that the reader takes back. The caller frees each result. */
#pragma once

#include "solver/cube/stickers.h"

/* 54 of U, R, F, D, L and B, each sticker named by the centre of its colour. Where the centres are
 * not six different colours that cannot be done, and this gives cube_write_colours(). */
char *cube_write_faces (const CubeStickers *cube);
/* 54 of W, R, G, Y, O and B, with a full stop for a sticker that is not painted. */
char *cube_write_colours (const CubeStickers *cube);
