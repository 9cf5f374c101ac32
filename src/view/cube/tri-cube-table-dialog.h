/* Offers the optimal method's large table: says what it costs, builds it, or removes it. */
#pragma once

#include <adwaita.h>

#include "model/cube/tri-cube-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_TABLE_DIALOG (tri_cube_table_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeTableDialog, tri_cube_table_dialog, TRI, CUBE_TABLE_DIALOG, AdwWindow)

/* A search of the model's waits for the table to be built, and then goes on with it. */
GtkWindow *tri_cube_table_dialog_new (TriCubeModel *model);

G_END_DECLS
