#include "view/sudoku/tri-sudoku-pad.h"

#include <glib/gi18n-lib.h>

#include "view/style-class.h"
#include "view/tri-board.h"

typedef struct {
  GtkWidget *button;
  GtkLabel *digit, *left;
} Key;

struct _TriSudokuPad {
  AdwBin parent_instance;

  GtkGrid *grid;
  GtkWidget *skip_button, *back_button, *notes_button, *erase_button, *fill_button, *more_button;
  GtkWidget *tools;
  Key keys[SUDOKU_SIZE];
};

G_DEFINE_FINAL_TYPE (TriSudokuPad, tri_sudoku_pad, ADW_TYPE_BIN)

static Key
key_new (int digit)
{
  const char text[] = { (char) ('0' + digit), '\0' };
  GtkWidget *face = gtk_overlay_new ();
  Key key = {
    g_object_new (GTK_TYPE_BUTTON, "child", face, "focus-on-click", FALSE, "action-target",
                  g_variant_new_int32 (digit), "action-name", "sudoku.type", NULL),
    GTK_LABEL (gtk_label_new (text)),
    g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL),
  };
  GtkWidget *label = GTK_WIDGET (key.digit);

  gtk_widget_add_css_class (label, "digit");
  gtk_widget_add_css_class (GTK_WIDGET (key.left), "remaining");
  gtk_widget_add_css_class (key.button, "key");
  gtk_overlay_set_child (GTK_OVERLAY (face), label);
  gtk_overlay_add_overlay (GTK_OVERLAY (face), GTK_WIDGET (key.left));
  gtk_accessible_update_property (GTK_ACCESSIBLE (key.button), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                  -1);
  return key;
}

/* `left` is negative where it is not shown. */
static void
key_update (const Key *key, int digit, int left)
{
  g_autofree char *count =
    /* Translators: in the corner of a digit's key: how many more of it the grid needs. Very short.
     */
    left > 0 ? g_strdup_printf (C_ ("Sudoku pad", "%d left"), left)
             : g_strdup (left == 0 ? "✓" : "");

  if (g_str_equal (count, gtk_label_get_text (key->left)))
    return;

  g_autofree char *name = left < 0
                            ? g_strdup_printf ("%d", digit)
                            /* Translators: %1$d is a digit; %2$d a count. */
                            : g_strdup_printf (ngettext ("%1$d, with %2$d left to place",
                                                         "%1$d, with %2$d left to place", left),
                                               digit, left);
  gtk_label_set_text (key->left, count);
  gtk_accessible_update_property (GTK_ACCESSIBLE (key->button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  tri_set_style_class (key->button, "spent", left == 0);
}

/* While the keys choose colours, each shows its own. The last has none, and so takes colour off. */
static void
key_show_colour (const Key *key, int digit, gboolean shows_colour)
{
  const Palette *palette = tri_board_get_palette ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autofree char *text = g_strdup_printf (shows_colour ? "\u2002%d\u2002" : "%d", digit);

  if (shows_colour && digit <= SUDOKU_N_COLOURS) {
    PaintColour fill = palette->fills[digit - 1], ink = palette->on_fill;

    pango_attr_list_insert (attributes, pango_attr_background_new (fill.red * G_MAXUINT16,
                                                                   fill.green * G_MAXUINT16,
                                                                   fill.blue * G_MAXUINT16));
    pango_attr_list_insert (attributes, pango_attr_foreground_new (ink.red * G_MAXUINT16,
                                                                   ink.green * G_MAXUINT16,
                                                                   ink.blue * G_MAXUINT16));
  }
  gtk_label_set_text (key->digit, shows_colour && digit > SUDOKU_N_COLOURS ? "∅" : text);
  gtk_label_set_attributes (key->digit, attributes);
}

static void
place (GtkGrid *grid, GtkWidget *key, int column, int row, int width)
{
  GtkGridLayoutChild *child = GTK_GRID_LAYOUT_CHILD (
    gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (GTK_WIDGET (grid)), key));

  gtk_grid_layout_child_set_column (child, column);
  gtk_grid_layout_child_set_row (child, row);
  gtk_grid_layout_child_set_column_span (child, width);
}

/* Three rows of three with a row of tools, or to save height, two rows with the tools beside. */
static void
arrange (TriSudokuPad *self, gboolean low, gboolean playing)
{
  int across = low ? 5 : 3;

  for (int i = 0; i < SUDOKU_SIZE; i++)
    place (self->grid, self->keys[i].button, 4 * (i % across), i / across, 4);
  /* A hidden key keeps its row and column in being, so all are placed. */
  if (low) {
    place (self->grid, self->erase_button, 16, 1, 4);
    place (self->grid, self->notes_button, 20, 0, playing ? 5 : 4);
    place (self->grid, self->more_button, playing ? 25 : 20, 0, playing ? 5 : 4);
    place (self->grid, self->fill_button, 20, 1, playing ? 10 : 4);
    place (self->grid, self->back_button, 20, 0, 4);
    place (self->grid, self->skip_button, 16, 1, 8);
  } else {
    place (self->grid, self->notes_button, 0, 3, 3);
    place (self->grid, self->fill_button, 3, 3, 4);
    place (self->grid, self->more_button, 7, 3, 3);
    place (self->grid, self->erase_button, 10, 3, 2);
    place (self->grid, self->skip_button, 0, 3, 8);
    place (self->grid, self->back_button, 8, 3, 4);
  }
}

static void
tri_sudoku_pad_class_init (TriSudokuPadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "sudokupad");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/sudoku/pad.ui");
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPad, grid);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPad, skip_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPad, back_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPad, notes_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPad, erase_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPad, fill_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPad, more_button);
  gtk_widget_class_bind_template_child (widget_class, TriSudokuPad, tools);
}

static void
tri_sudoku_pad_init (TriSudokuPad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The keys lie as the notes of a cell do, in every language. */
  gtk_widget_set_direction (GTK_WIDGET (self->grid), GTK_TEXT_DIR_LTR);
  for (int i = 0; i < SUDOKU_SIZE; i++) {
    self->keys[i] = key_new (i + 1);
    gtk_grid_attach (self->grid, self->keys[i].button, 0, 0, 1, 1);
  }
}

void
tri_sudoku_pad_show (TriSudokuPad *self, const SudokuState *state, gboolean low,
                     gboolean more_marks)
{
  g_return_if_fail (TRI_IS_SUDOKU_PAD (self));

  const SudokuGrid *digits = &state->game.record.digits;
  gboolean playing = state->mode == SUDOKU_MODE_PLAY;
  const SudokuOptions *options = &state->options;
  gboolean colours =
    playing && (options->tool == SUDOKU_TOOL_COLOUR || options->tool == SUDOKU_TOOL_NOTE_COLOUR);
  int chosen = options->tool == SUDOKU_TOOL_LIGHT ? options->lit : options->picked;
  int written[SUDOKU_SIZE + 1] = { 0 };

  for (int cell = 0; cell < SUDOKU_CELLS; cell++)
    written[digits->cells[cell]]++;
  for (int digit = 1; digit <= SUDOKU_SIZE; digit++) {
    const Key *key = &self->keys[digit - 1];

    key_update (key, digit, playing && !colours ? MAX (SUDOKU_SIZE - written[digit], 0) : -1);
    gtk_widget_set_visible (GTK_WIDGET (key->left), !low);
    key_show_colour (key, digit, colours);
    tri_set_style_class (key->button, "chosen", playing && digit == chosen);
  }
  gtk_widget_set_visible (self->skip_button, !playing);
  gtk_widget_set_visible (self->back_button, !playing);
  gtk_widget_set_visible (self->notes_button, playing);
  gtk_widget_set_visible (self->fill_button, playing);
  gtk_widget_set_visible (self->more_button, playing);
  gtk_widget_set_visible (self->tools, more_marks);
  gtk_widget_set_visible (self->erase_button, playing);
  arrange (self, low, playing);
  /* At the foot, it stays under the finger when the text above it grows. */
  gtk_widget_set_valign (GTK_WIDGET (self), low ? GTK_ALIGN_END : GTK_ALIGN_START);
  tri_set_style_class (GTK_WIDGET (self), "playing", playing);
  tri_set_style_class (GTK_WIDGET (self), "notes",
                       playing && (options->notes_mode || options->tool == SUDOKU_TOOL_CORNER));
}
