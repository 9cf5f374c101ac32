/* Every method on one cube. Choosing a row emits "method-chosen", with the CubeMethodId as a
 * guint, and closes the dialog. */
#pragma once

#include <adwaita.h>

#include "solver/cube/solution.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_COMPARE_DIALOG (tri_cube_compare_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeCompareDialog, tri_cube_compare_dialog, TRI, CUBE_COMPARE_DIALOG,
                      AdwWindow)

/* The cube must be solvable. */
GtkWindow *tri_cube_compare_dialog_new (const CubeStickers *cube, CubeColour cross_colour);

/* Before its method's row is filled: has the row show this answer instead of the one it finds. */
void tri_cube_compare_dialog_set_solution (TriCubeCompareDialog *self,
                                           const CubeSolution *solution);
/* What the method's row shows, or NULL. */
const CubeSolution *tri_cube_compare_dialog_get_solution (TriCubeCompareDialog *self,
                                                          CubeMethodId method);

G_END_DECLS
