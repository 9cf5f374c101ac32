#include "view/tromino/tri-tromino-page.h"

#include "export/tromino/paper.h"
#include "model/tromino/tri-tromino-model.h"
#include "view/style-class.h"
#include "view/tri-figure-view.h"
#include "view/tromino/actions.h"
#include "view/tromino/guide.h"
#include "view/tromino/keys.h"
#include "view/tromino/ladder.h"
#include "view/tromino/tri-tromino-board.h"
#include "view/tromino/tri-tromino-diagram.h"
#include "words/tromino/names.h"

#define LARGEST_OFFERED_ORDER 6
#define LARGEST_PLAIN_SIDE 16 /* a board this small needs no buttons to zoom */

struct _TriTrominoPage {
  TriPage parent_instance;

  TriTrominoModel *model;
  TriTrominoBoard *board;
  TriFigureView *emblem;
  AdwBin *zoom_slot, *program_slot, *shapes_slot, *ladder_slot;
  GtkWidget *size_row;
  /* NULL until the steps are first shown. */
  GtkWidget *diagram, *languages;
  GtkButton *size_button;
  GMenu *orders_section;
};

G_DEFINE_FINAL_TYPE (TriTrominoPage, tri_tromino_page, TRI_TYPE_PAGE)

static GtkWidget *
load_part (const char *resource)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);

  return GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "part")));
}

static GtkWidget *
make_zoom_buttons (TriTrominoPage *self)
{
  return load_part ("/app/triptych/Triptych/tromino/zoom.ui");
}

static GtkWidget *
make_shapes (TriTrominoPage *self)
{
  GtkWidget *shapes = load_part ("/app/triptych/Triptych/tromino/shapes.ui");
  GtkWidget *button = gtk_widget_get_first_child (shapes);

  for (TrominoCorner shape = TROMINO_TOP_LEFT; button != NULL;
       shape = tromino_corner_clockwise (shape), button = gtk_widget_get_next_sibling (button))
    gtk_button_set_child (GTK_BUTTON (button),
                          tri_figure_view_new (tromino_shape_figure_new (shape)));
  return shapes;
}

static GtkWidget *
make_program (TriTrominoPage *self)
{
  g_type_ensure (TRI_TYPE_TROMINO_DIAGRAM);

  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/app/triptych/Triptych/tromino/program.ui");

  self->diagram = GTK_WIDGET (gtk_builder_get_object (builder, "diagram"));
  self->languages = GTK_WIDGET (gtk_builder_get_object (builder, "languages"));
  tri_tromino_diagram_set_model (TRI_TROMINO_DIAGRAM (self->diagram), self->model);
  return GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "part")));
}

static GtkWidget *
make_ladder (TriTrominoPage *self)
{
  return g_object_ref_sink (tromino_ladder_new ());
}

/* This is the first page that is seen, so it makes each part only when that is. */
static void
show_part (TriTrominoPage *self, AdwBin *slot, GtkWidget *(*make) (TriTrominoPage *self),
           gboolean shown)
{
  if (shown && adw_bin_get_child (slot) == NULL) {
    g_autoptr (GtkWidget) part = make (self);

    adw_bin_set_child (slot, part);
  }
  gtk_widget_set_visible (GTK_WIDGET (slot), shown);
}

/* Without a left-to-right mark, a mirrored window would show 2×5 as 5×2. */
static char *
name_size (int rows, int columns)
{
  g_autofree char *size = tromino_words_size (rows, columns);

  return g_strconcat ("\u200e", size, NULL);
}

static void
tri_tromino_page_refresh (TriPage *page)
{
  TriTrominoPage *self = TRI_TROMINO_PAGE (page);
  const TrominoStatus *status = tri_tromino_model_get_status (self->model);
  const TriNarration *told = tri_puzzle_model_get_narration (tri_page_get_model (page));
  TrominoBoard board = status->trace->board;
  gboolean is_trying = status->state.mode == TROMINO_MODE_TRY &&
                       (status->trace->length > 0 || status->state.challenge > 0);
  gboolean is_challenge = tromino_state_is_trying_challenge (&status->state);
  gboolean is_checking = tromino_status_reading (status) != NULL;
  gboolean has_figure = told->shows_steps && status->state.figure != TROMINO_FIGURE_NONE;
  g_autofree char *size = name_size (board.rows, board.columns);

  gtk_button_set_label (self->size_button, size);
  gtk_widget_set_visible (self->size_row, !is_trying && !is_checking && !told->shows_steps);
  gtk_widget_set_visible (GTK_WIDGET (self->emblem), told->is_empty);
  show_part (self, self->program_slot, make_program, told->shows_steps);
  tri_set_style_class (self, "with-figure", has_figure);
  if (told->shows_steps) {
    gtk_widget_set_visible (self->diagram, has_figure);
    gtk_widget_set_visible (self->languages, status->state.figure == TROMINO_FIGURE_CODE &&
                                               tromino_listing_applies (status->trace) &&
                                               !tri_page_get_presenting (page));
  }
  show_part (self, self->ladder_slot, make_ladder, is_challenge);
  if (is_challenge)
    tromino_ladder_show (adw_bin_get_child (self->ladder_slot), &status->state);
  show_part (self, self->shapes_slot, make_shapes, is_trying && !is_checking);
  show_part (self, self->zoom_slot, make_zoom_buttons,
             !tri_page_get_presenting (page) &&
               MAX (board.rows, board.columns) > LARGEST_PLAIN_SIDE);
  tromino_actions_update (page);
}

static Figure *
tri_tromino_page_capture_figure (TriPage *page)
{
  TrominoScene scene = tri_tromino_board_get_scene (TRI_TROMINO_PAGE (page)->board);
  TrominoLayout layout = tri_tromino_board_get_layout (TRI_TROMINO_PAGE (page)->board);

  scene.viewport = tromino_layout_panned (&layout, (PaintPoint){ 0, 0 });
  return tromino_figure_new (&scene,
                             tri_puzzle_model_get_narration (tri_page_get_model (page))->sentence);
}

static ExportBook *
tri_tromino_page_make_handout (TriPage *page, guint64 first, guint64 last)
{
  const TrominoStatus *status = tri_tromino_model_get_status (TRI_TROMINO_PAGE (page)->model);
  TrominoDiagram end = { status->trace, last, status->state.colouring, status->state.language };

  return tromino_handout_new (&end, first);
}

static GtkWidget *
tri_tromino_page_create_guide (TriPage *page)
{
  return tromino_guide_new ();
}

static void
tri_tromino_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), TRI_TYPE_TROMINO_PAGE);

  G_OBJECT_CLASS (tri_tromino_page_parent_class)->dispose (object);
}

static void
tri_tromino_page_class_init (TriTrominoPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TriPageClass *page_class = TRI_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tri_tromino_page_dispose;
  page_class->shortcuts = tromino_shortcuts;
  page_class->refresh = tri_tromino_page_refresh;
  page_class->capture_figure = tri_tromino_page_capture_figure;
  page_class->make_handout = tri_tromino_page_make_handout;
  page_class->create_guide = tri_tromino_page_create_guide;

  g_type_ensure (TRI_TYPE_TROMINO_BOARD);
  g_type_ensure (TRI_TYPE_TROMINO_MODEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/triptych/Triptych/tromino/page.ui");
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, model);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, board);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, emblem);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, zoom_slot);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, program_slot);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, shapes_slot);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, ladder_slot);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, size_row);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, size_button);
  gtk_widget_class_bind_template_child (widget_class, TriTrominoPage, orders_section);
}

static void
tri_tromino_page_init (TriTrominoPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  tri_tromino_board_set_model (self->board, self->model);
  tri_figure_view_set_figure (self->emblem, tromino_shape_figure_new (TROMINO_TOP_RIGHT));
  tromino_actions_install (TRI_PAGE (self), self->board);
  for (int order = LARGEST_OFFERED_ORDER; order > 0; order--) {
    g_autofree char *size = name_size (1 << order, 1 << order);
    g_autofree char *action = g_strdup_printf ("tromino.new(%d)", order);

    g_menu_prepend (self->orders_section, size, action);
  }
}
