/* The nine colours read from a photo. A click or the arrows select a sticker.
 *
 * Signals: "selected"; "colour-typed" (guint CubeColour). */
#pragma once

#include "model/cube/tri-cube-photos.h"
#include "paint/cube/look.h"
#include "view/tri-board.h"
#include "words/cube/names.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_READING_VIEW (tri_cube_reading_view_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeReadingView, tri_cube_reading_view, TRI, CUBE_READING_VIEW, TriBoard)

void tri_cube_reading_view_show (TriCubeReadingView *self, const CubePhotoSlot *slot,
                                 const CubeLook *look, const CubeColourNames *names);

int tri_cube_reading_view_get_cell (TriCubeReadingView *self);
void tri_cube_reading_view_select (TriCubeReadingView *self, int cell);

G_END_DECLS
