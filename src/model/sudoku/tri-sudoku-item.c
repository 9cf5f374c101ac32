#include "model/sudoku/tri-sudoku-item.h"

struct _TriSudokuItem {
  GObject parent_instance;

  char *title, *detail;
  guint first, length;
  GListModel *children;
};

G_DEFINE_FINAL_TYPE (TriSudokuItem, tri_sudoku_item, G_TYPE_OBJECT)

enum {
  PROP_TITLE = 1,
  PROP_DETAIL,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
tri_sudoku_item_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  TriSudokuItem *self = TRI_SUDOKU_ITEM (object);

  g_value_set_string (value, prop_id == PROP_TITLE ? self->title : self->detail);
}

static void
tri_sudoku_item_finalize (GObject *object)
{
  TriSudokuItem *self = TRI_SUDOKU_ITEM (object);

  g_free (self->title);
  g_free (self->detail);
  g_clear_object (&self->children);

  G_OBJECT_CLASS (tri_sudoku_item_parent_class)->finalize (object);
}

static void
tri_sudoku_item_class_init (TriSudokuItemClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tri_sudoku_item_get_property;
  object_class->finalize = tri_sudoku_item_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  properties[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
tri_sudoku_item_init (TriSudokuItem *self)
{
}

TriSudokuItem *
tri_sudoku_item_new (const char *title, const char *detail, guint first, guint length,
                     GListModel *children)
{
  TriSudokuItem *self = g_object_new (TRI_TYPE_SUDOKU_ITEM, NULL);

  self->title = g_strdup (title);
  self->detail = g_strdup (detail);
  self->first = first;
  self->length = length;
  g_set_object (&self->children, children);
  return self;
}

const char *
tri_sudoku_item_get_title (TriSudokuItem *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_ITEM (self), NULL);

  return self->title;
}

const char *
tri_sudoku_item_get_detail (TriSudokuItem *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_ITEM (self), NULL);

  return self->detail;
}

void
tri_sudoku_item_set_detail (TriSudokuItem *self, const char *detail)
{
  g_return_if_fail (TRI_IS_SUDOKU_ITEM (self));

  g_autofree char *old = self->detail;

  self->detail = g_strdup (detail);
  if (g_strcmp0 (old, detail) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DETAIL]);
}

guint
tri_sudoku_item_get_first (TriSudokuItem *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_ITEM (self), 0);

  return self->first;
}

gboolean
tri_sudoku_item_holds (TriSudokuItem *self, guint index)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_ITEM (self), FALSE);

  return index >= self->first && index - self->first < self->length;
}

GListModel *
tri_sudoku_item_get_children (TriSudokuItem *self)
{
  g_return_val_if_fail (TRI_IS_SUDOKU_ITEM (self), NULL);

  return self->children;
}
