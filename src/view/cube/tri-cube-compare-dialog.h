/* All five methods on one cube. Choosing a row emits "method-chosen", with the CubeMethodId as a
 * guint, and closes the dialog. */
#pragma once

#include <adwaita.h>

#include "solver/cube/stickers.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_COMPARE_DIALOG (tri_cube_compare_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeCompareDialog, tri_cube_compare_dialog, TRI, CUBE_COMPARE_DIALOG,
                      AdwWindow)

/* The cube must be solvable. */
GtkWindow *tri_cube_compare_dialog_new (const CubeStickers *cube, CubeColour cross_colour);

G_END_DECLS
