/* Keeps a widget with one child of wrapping text at the height that its style gives it, by making a
 * long text somewhat smaller. Only a text that is longer still makes the widget grow. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define TRI_TYPE_SHRINK_LAYOUT (tri_shrink_layout_get_type ())
G_DECLARE_FINAL_TYPE (TriShrinkLayout, tri_shrink_layout, TRI, SHRINK_LAYOUT, GtkLayoutManager)

/* Without it, any text that needs more room gets it. */
void tri_shrink_layout_set_shrinks (TriShrinkLayout *self, gboolean shrinks);

G_END_DECLS
