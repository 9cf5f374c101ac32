#include "e2e/atspi.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define ROOT_PATH "/org/a11y/atspi/accessible/root"
#define WINDOW_COORDINATES 1

typedef enum {
  STATE_FOCUSED = 12,
  STATE_PRESSED = 20,
  STATE_SENSITIVE = 24
} AtspiState;

static GDBusConnection *
get_bus (void)
{
  static GDBusConnection *bus;

  if (bus == NULL) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, &error);
    const char *address = NULL;

    g_assert_no_error (error);
    g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                   "GetAddress", NULL, NULL, 0, -1, NULL, &error);
    g_assert_no_error (error);
    g_variant_get (reply, "(&s)", &address);
    bus = g_dbus_connection_new_for_address_sync (address,
                                                  G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                    G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                  NULL, NULL, &error);
    g_assert_no_error (error);
  }
  return bus;
}

/* The reply's first value, or NULL: a widget may go while we look at it. */
static GVariant *
call (const char *owner, const char *path, const char *interface, const char *method,
      GVariant *arguments)
{
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
    get_bus (), owner, path, interface, method, arguments, NULL, 0, -1, NULL, NULL);

  return reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
}

static void
node_free (gpointer data)
{
  AtspiNode *node = data;

  g_free (node->owner);
  g_free (node->path);
  g_free (node->name);
  g_free (node);
}

static gboolean
has_state (const AtspiNode *node, AtspiState state)
{
  g_autoptr (GVariant) states = call (node->owner, node->path, ACCESSIBLE, "GetState", NULL);
  guint32 first_word = 0;

  if (states != NULL)
    g_variant_get_child (states, 0, "u", &first_word);
  return (first_word >> state & 1) != 0;
}

static void
collect (GPtrArray *nodes, const char *owner, const char *path)
{
  g_autoptr (GVariant) wrapped = call (owner, path, "org.freedesktop.DBus.Properties", "GetAll",
                                       g_variant_new ("(s)", ACCESSIBLE));
  const char *name = "";
  int n_children = 0;

  if (wrapped == NULL)
    return;
  g_variant_lookup (wrapped, "Name", "&s", &name);
  g_variant_lookup (wrapped, "ChildCount", "i", &n_children);

  AtspiNode *node = g_new (AtspiNode, 1);
  *node = (AtspiNode){ g_strdup (owner), g_strdup (path), g_strdup (name) };
  g_ptr_array_add (nodes, node);

  g_autoptr (GVariant) children =
    n_children > 0 ? call (owner, path, ACCESSIBLE, "GetChildren", NULL) : NULL;
  for (gsize i = 0; children != NULL && i < g_variant_n_children (children); i++) {
    const char *child_path = NULL;

    g_variant_get_child (children, i, "(&s&o)", NULL, &child_path);
    collect (nodes, owner, child_path);
  }
}

GPtrArray *
atspi_list_nodes (const char *process_id)
{
  GPtrArray *nodes = g_ptr_array_new_with_free_func (node_free);
  g_autoptr (GVariant) applications =
    call ("org.a11y.atspi.Registry", ROOT_PATH, ACCESSIBLE, "GetChildren", NULL);

  for (gsize i = 0; applications != NULL && i < g_variant_n_children (applications); i++) {
    const char *owner = NULL, *path = NULL;

    g_variant_get_child (applications, i, "(&s&o)", &owner, &path);
    g_autoptr (GVariant) id =
      call ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
            "GetConnectionUnixProcessID", g_variant_new ("(s)", owner));
    if (id != NULL && g_variant_get_uint32 (id) == g_ascii_strtoull (process_id, NULL, 10))
      collect (nodes, owner, path);
  }
  return nodes;
}

AtspiExtents
atspi_get_extents (const AtspiNode *node)
{
  g_autoptr (GVariant) reply = call (node->owner, node->path, "org.a11y.atspi.Component",
                                     "GetExtents", g_variant_new ("(u)", WINDOW_COORDINATES));
  AtspiExtents extents = { 0 };

  if (reply != NULL)
    g_variant_get (reply, "(iiii)", &extents.x, &extents.y, &extents.width, &extents.height);
  return extents;
}

char *
atspi_get_role (const AtspiNode *node)
{
  g_autoptr (GVariant) role = call (node->owner, node->path, ACCESSIBLE, "GetRoleName", NULL);

  return role != NULL ? g_variant_dup_string (role, NULL) : g_strdup ("");
}

gboolean
atspi_has_focus (const AtspiNode *node)
{
  return has_state (node, STATE_FOCUSED);
}

gboolean
atspi_is_sensitive (const AtspiNode *node)
{
  return has_state (node, STATE_SENSITIVE);
}

gboolean
atspi_is_pressed (const AtspiNode *node)
{
  return has_state (node, STATE_PRESSED);
}

gboolean
atspi_activate (const AtspiNode *node)
{
  g_autoptr (GVariant) done =
    call (node->owner, node->path, "org.a11y.atspi.Action", "DoAction", g_variant_new ("(i)", 0));

  return done != NULL && g_variant_get_boolean (done);
}
