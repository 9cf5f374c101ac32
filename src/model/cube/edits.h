/* What a person does to the cube, each from a state to the next. Unless it says otherwise, the next
 * has no solution, and starts from the cube as it stands in the old one. */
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

/* Takes the solution, and follows it from its start; one without moves leaves just its cube. */
CubeState cube_edit_follow (const CubeState *state, CubeSolution *solution);
CubeState cube_edit_follow_in_lesson (const CubeState *state, guint lesson, CubeSolution *solution);
CubeState cube_edit_practise (const CubeState *state, guint lesson, const CubeStickers *cube);
/* Goes back to painting, from the stickers that are known, and keeps the solution's goal. */
CubeState cube_edit_enter_again (const CubeState *state, const CubeStickers *known);

/* Both keep the person's colour scheme, held white up and green in front. The second makes its
 * moves on a solved cube. */
CubeState cube_edit_scramble (const CubeState *state, guint32 seed);
CubeState cube_edit_from_solved (const CubeState *state, const CubeMove *moves, guint n_moves);
