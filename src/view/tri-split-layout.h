/* Shares a widget between its two children, a board and a scrolling panel. The board gets all that
 * it can use. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TRI_TYPE_SPLIT_LAYOUT (tri_split_layout_get_type ())
G_DECLARE_FINAL_TYPE (TriSplitLayout, tri_split_layout, TRI, SPLIT_LAYOUT, GtkLayoutManager)

/* Puts the panel under the board, and not beside it. */
void tri_split_layout_set_stacked (TriSplitLayout *self, gboolean stacked);

G_END_DECLS
