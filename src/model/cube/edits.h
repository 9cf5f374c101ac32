/* What a person does to the cube, each from a state to the next. The next has no solution, and
 * starts from the cube as it stands in the old one. */
#pragma once

#include "model/cube/state.h"

/* Paints the sticker and puts the cursor on it, or `and_advance` on the next to be entered. */
CubeState cube_edit_paint (const CubeState *state, int sticker, CubeColour colour,
                           gboolean and_advance);
/* Goes back one sticker and clears it. */
CubeState cube_edit_backspace (const CubeState *state);
CubeState cube_edit_turn (const CubeState *state, CubeMove move);
CubeState cube_edit_set_cube (const CubeState *state, const CubeStickers *cube,
                              CubeStickerSet doubtful);
CubeState cube_edit_clear (const CubeState *state);

/* Both keep the person's centres. The second makes its moves on a solved cube. */
CubeState cube_edit_scramble (const CubeState *state, guint32 seed);
CubeState cube_edit_from_solved (const CubeState *state, const CubeMove *moves, guint n_moves);
