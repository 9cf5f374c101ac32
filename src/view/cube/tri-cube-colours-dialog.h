/* Matches the six colours to the cube in the hand. Changes take effect at once. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_COLOURS_DIALOG (tri_cube_colours_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeColoursDialog, tri_cube_colours_dialog, TRI, CUBE_COLOURS_DIALOG,
                      AdwWindow)

GtkWindow *tri_cube_colours_dialog_new (void);

G_END_DECLS
