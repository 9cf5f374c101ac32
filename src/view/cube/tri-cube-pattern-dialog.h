/* The patterns as pictures. Choosing one follows the moves that make it. */
#pragma once

#include <adwaita.h>

#include "model/cube/tri-cube-model.h"
#include "paint/cube/look.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_PATTERN_DIALOG (tri_cube_pattern_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriCubePatternDialog, tri_cube_pattern_dialog, TRI, CUBE_PATTERN_DIALOG,
                      AdwWindow)

GtkWindow *tri_cube_pattern_dialog_new (TriCubeModel *model, const CubeLook *look);

G_END_DECLS
