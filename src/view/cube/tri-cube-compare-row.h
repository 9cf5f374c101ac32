/* One method in the comparison: waiting at first, then its figures and stages. */
#pragma once

#include <adwaita.h>

#include "solver/cube/method.h"

G_BEGIN_DECLS

#define TRI_TYPE_CUBE_COMPARE_ROW (tri_cube_compare_row_get_type ())
G_DECLARE_FINAL_TYPE (TriCubeCompareRow, tri_cube_compare_row, TRI, CUBE_COMPARE_ROW, GtkListBoxRow)

GtkWidget *tri_cube_compare_row_new (CubeMethodId method);
CubeMethodId tri_cube_compare_row_get_method (TriCubeCompareRow *self);
void tri_cube_compare_row_set_outcome (TriCubeCompareRow *self, const CubeOutcome *outcome);
/* How many moves fill the width of the bar. */
void tri_cube_compare_row_set_scale (TriCubeCompareRow *self, guint full_length);

G_END_DECLS
