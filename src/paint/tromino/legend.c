/* One line under the board that says what its marks and colours mean. */
#include <glib/gi18n-lib.h>

#include "paint/tromino/canvas.h"
#include "paint/tromino/colours.h"
#include "paint/tromino/shapes.h"
#include "words/tromino/names.h"

#define MOST_KEYS 4

typedef enum {
  KEY_NOTE,
  KEY_HOLE,
  KEY_STAND_IN,
  KEY_WORKS,
  KEY_FAILS,
  KEY_DEPTHS,
  KEY_PIECES,
  KEY_SHAPES,
} KeyKind;

typedef struct {
  KeyKind kind;
  int first, count; /* of its swatches */
  PangoLayout *label;
} Key;

typedef struct {
  const TrominoCanvas *canvas;
  Key keys[MOST_KEYS];
  int count;
} Legend;

static void
add_key (Legend *legend, KeyKind kind, int first, int count, const char *label)
{
  PaintTextStyle style = { .size = legend->canvas->layout.text_size };

  legend->keys[legend->count++] =
    (Key){ kind, first, count, paint_layout_new (legend->canvas->cr, label, style) };
}

static void
add_colouring (Legend *legend)
{
  const TrominoCanvas *canvas = legend->canvas;
  const TrominoPlan *plan = canvas->trace->plan;
  /* The colours repeat, so the key is for the deepest calls that are drawn. */
  int depths = canvas->trace->order - canvas->layout.unit_order;
  int shown = MIN (depths, PALETTE_N_FILLS);
  TrominoColouring colouring =
    tromino_shows_only_pieces (canvas) ? TROMINO_COLOUR_DEPTH : canvas->scene->colouring;

  /* Colours that only tell tiles apart need no key. */
  if (canvas->scene->attempt != NULL || colouring == TROMINO_COLOUR_NEIGHBOURS)
    return;
  if (colouring == TROMINO_COLOUR_SHAPE)
    add_key (legend, KEY_SHAPES, 0, TROMINO_N_CORNERS, _ ("The four shapes"));
  else if (plan != NULL)
    add_key (legend, KEY_PIECES, 0, (int) MIN (plan->pieces->len, PALETTE_N_FILLS),
             _ ("A colour for each piece"));
  else
    add_key (legend, KEY_DEPTHS, depths - shown, shown, C_ ("tromino", "Depth"));
}

static void
choose_keys (Legend *legend)
{
  const TrominoCanvas *canvas = legend->canvas;
  gboolean recursing =
    canvas->moment.turn > 0 && canvas->trace->order > 1 && !canvas->moment.finished;

  add_key (legend, KEY_HOLE, 0, 1, C_ ("tromino", "Hole"));
  if (tromino_shows_possible_holes (canvas)) {
    add_key (legend, KEY_WORKS, 0, 1, _ ("A hole here has a tiling"));
    add_key (legend, KEY_FAILS, 0, 1, _ ("A hole here has none"));
    return;
  }
  if (recursing && canvas->layout.unit_order == 0)
    add_key (legend, KEY_STAND_IN, 0, 1, _ ("Stand-in hole"));
  if (canvas->scene->attempt != NULL || canvas->trace->n_tiles > 0)
    add_colouring (legend);
  if (canvas->layout.unit_order > 0) {
    g_autofree char *size = tromino_words_square (canvas->layout.unit_order);
    g_autofree char *note = g_strdup_printf (_ ("Each square is %s cells"), size);

    add_key (legend, KEY_NOTE, 0, 0, note);
  } else if (canvas->scene->zoomable && tromino_shows_only_pieces (canvas)) {
    add_key (legend, KEY_NOTE, 0, 0, _ ("Zoom in for tiles"));
  } else if (canvas->scene->numbers && canvas->scene->zoomable && canvas->moment.placed > 0 &&
             tromino_numbers_need_zoom (canvas)) {
    add_key (legend, KEY_NOTE, 0, 0, _ ("Zoom in for numbers"));
  }
}

static void
fill_swatch (cairo_t *cr, PaintRect box, PaintColour colour)
{
  paint_rounded_rect (cr, box, box.width * 0.22);
  paint_set_colour (cr, colour);
  cairo_fill (cr);
}

static void
draw_swatch (const TrominoCanvas *canvas, KeyKind kind, int index, PaintRect box)
{
  cairo_t *cr = canvas->cr;
  const Palette *palette = canvas->palette;

  if (kind == KEY_HOLE) {
    tromino_shape_hole (cr, box, palette);
  } else if (kind == KEY_STAND_IN) {
    tromino_shape_stand_in (cr, paint_rect_inset (box, -box.width * 0.13), palette->ink);
  } else if (kind == KEY_WORKS) {
    tromino_shape_tick (cr, box, palette->placed);
  } else if (kind == KEY_FAILS) {
    tromino_shape_cross (cr, box, palette->removed);
  } else if (kind == KEY_SHAPES) {
    tromino_shape_l_path (cr, box, index, box.width * 0.5, box.width * 0.13);
    paint_set_colour (cr, tromino_colour_of_shape (palette, index));
    cairo_fill (cr);
  } else {
    fill_swatch (cr, box, tromino_colour_of_depth (palette, index));
  }

  if (kind == KEY_DEPTHS) {
    g_autofree char *depth = g_strdup_printf ("%d", index);

    paint_set_colour (cr, palette->on_fill);
    paint_text (cr, depth, (PaintPoint){ box.x + box.width / 2, 0 },
                (PaintTextStyle){ .size = box.width * 0.66, .align = PANGO_ALIGN_CENTER });
  }
}

/* Goes along the line from x = 0, drawing or only measuring, and returns its width. */
static double
walk_keys (const Legend *legend, gboolean draw)
{
  const TrominoCanvas *canvas = legend->canvas;
  double em = canvas->layout.text_size, swatch = em * 1.2, x = 0;

  for (int k = 0; k < legend->count; k++) {
    const Key *key = &legend->keys[k];
    int label_width = 0;

    x += k > 0 ? em * 1.4 : 0;
    for (int i = 0; i < key->count; i++) {
      if (draw)
        draw_swatch (canvas, key->kind, key->first + i,
                     (PaintRect){ x, -swatch / 2, swatch, swatch });
      x += swatch + em * (i + 1 < key->count ? 0.17 : 0.45);
    }
    if (draw) {
      paint_set_colour (canvas->cr, canvas->palette->muted);
      paint_layout (canvas->cr, key->label, (PaintPoint){ x, 0 });
    }
    pango_layout_get_pixel_size (key->label, &label_width, NULL);
    x += label_width;
  }
  return x;
}

void
tromino_paint_legend (const TrominoCanvas *canvas, double width)
{
  PaintRect frame = canvas->layout.frame;
  Legend legend = { canvas };

  choose_keys (&legend);

  double natural = walk_keys (&legend, FALSE);
  double scale = CLAMP ((width - 2) / natural, 0.1, 1);
  double left = frame.x + (frame.width - natural * scale) / 2;

  cairo_save (canvas->cr);
  cairo_translate (
    canvas->cr, paint_snap (canvas->cr, MAX (0, MIN (left, width - natural * scale))),
    paint_snap (canvas->cr, frame.y + frame.height + canvas->layout.text_size * 1.5));
  cairo_scale (canvas->cr, scale, scale);
  walk_keys (&legend, TRUE);
  cairo_restore (canvas->cr);
  for (int k = 0; k < legend.count; k++)
    g_object_unref (legend.keys[k].label);
}
