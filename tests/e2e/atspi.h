/* Reads a running application as a screen reader does, over the AT-SPI bus. */
#pragma once

#include <gio/gio.h>

typedef struct {
  char *owner; /* the application's name on the bus */
  char *path;
  char *name;
} AtspiNode;

typedef struct {
  int x, y, width, height;
} AtspiExtents;

/* Everything that the process shows now, in reading order. The array owns its AtspiNode elements.
 */
GPtrArray *atspi_list_nodes (const char *process_id);

/* Relative to the node's window. */
AtspiExtents atspi_get_extents (const AtspiNode *node);
/* The caller frees it. */
char *atspi_get_role (const AtspiNode *node);
gboolean atspi_has_focus (const AtspiNode *node);
gboolean atspi_is_pressed (const AtspiNode *node);
gboolean atspi_is_sensitive (const AtspiNode *node);
/* Calls its default action, as a click would. */
gboolean atspi_activate (const AtspiNode *node);
