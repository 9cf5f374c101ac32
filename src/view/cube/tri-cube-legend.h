/* The notation, with a picture of each kind of move. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_LEGEND (tri_cube_legend_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeLegend, tri_cube_legend, TRI, CUBE_LEGEND, AdwBin)

GtkWidget *tri_cube_legend_new (void);

G_END_DECLS
