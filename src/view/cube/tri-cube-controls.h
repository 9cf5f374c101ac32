/* The options in the side panel, each shown only while it is of use. Its buttons activate the
 * "cube" actions. */
#pragma once

#include <adwaita.h>

#include "model/cube/status.h"
#include "paint/cube/look.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_CONTROLS (tri_cube_controls_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeControls, tri_cube_controls, TRI, CUBE_CONTROLS, AdwBin)

void tri_cube_controls_show (TriCubeControls *self, const CubeStatus *status, const CubeLook *look);

G_END_DECLS
