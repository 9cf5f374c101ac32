/* The guide to the cube page: its pieces, notation, states and methods. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_GUIDE (tri_cube_guide_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeGuide, tri_cube_guide, TRI, CUBE_GUIDE, AdwBin)

GtkWidget *tri_cube_guide_new (void);

G_END_DECLS
