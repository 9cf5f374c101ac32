/* Shows a Figure, for previews, examples and charts. Give it a size request. Its accessible name
 * is the figure's caption. */
#pragma once

#include "paint/figure.h"
#include "view/tri-board.h"

G_BEGIN_DECLS

#define TRI_TYPE_FIGURE_VIEW (tri_figure_view_get_type ())
G_DECLARE_FINAL_TYPE (TriFigureView, tri_figure_view, TRI, FIGURE_VIEW, TriBoard)

/* Both take the figure, which may be NULL. */
GtkWidget *tri_figure_view_new (Figure *figure);
void tri_figure_view_set_figure (TriFigureView *self, Figure *figure);

G_END_DECLS
