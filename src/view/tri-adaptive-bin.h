/* A window's content. It can always shrink to a phone's size, and tells its child how much room
 * there is.
 *
 * Properties, which are also style classes: "narrow" (a phone's width), "stacked" (narrow or tall,
 * so parts go under each other). Further style classes: "short", "large", "huge". The property
 * "flow" is the orientation for a box that stacks. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define TRI_TYPE_ADAPTIVE_BIN (tri_adaptive_bin_get_type ())
G_DECLARE_FINAL_TYPE (TriAdaptiveBin, tri_adaptive_bin, TRI, ADAPTIVE_BIN, AdwBin)

G_END_DECLS
