/* “My cube looks different”: asks for a face or two, and finds what happened. */
#pragma once

#include <adwaita.h>

#include "model/cube/tri-cube-model.h"
#include "paint/cube/look.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_SLIP_DIALOG (tri_cube_slip_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeSlipDialog, tri_cube_slip_dialog, TRI, CUBE_SLIP_DIALOG, AdwWindow)

/* The model must be following a solution. */
GtkWindow *tri_cube_slip_dialog_new (TriCubeModel *model, const CubeLook *look);

G_END_DECLS
