/* Lays out a board and, after it, a side panel. The board is bound by its height long before its
 * width, so the panel grows into the width that the board cannot use. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TRI_TYPE_SPLIT_LAYOUT (tri_split_layout_get_type ())
G_DECLARE_FINAL_TYPE (TriSplitLayout, tri_split_layout, TRI, SPLIT_LAYOUT, GtkLayoutManager)

G_END_DECLS
