#include "paint/slide.h"

#include <math.h>

/* In units, of which a 4:3 or wider slide is 100 high: */
#define MARGIN 5.0
#define GAP 3.0
#define TITLE_SIZE 6.0
#define TITLE_HEIGHT 13.0
#define CAPTION_SIZE 4.1
#define CAPTION_HEIGHT 16.0
#define CHOICE_HEIGHT 8.5
#define FOOTER_SIZE 2.4
#define FOOTER_HEIGHT 6.0

#define FILLING_ASPECT 1.35 /* what a figure with none of its own is given beside others */
#define SMALLEST_HEIGHT 432.0
#define BALANCE_SLACK 1.15
#define CLAUSE_ENDS ".,:;?!。，：；？！"
#define SHRINKING 0.92
/* A text figure is at least so many text sizes wide and high. */
#define TEXT_SIZES_WIDE 15.0
#define TEXT_SIZES_HIGH 14.0
#define TEXT_SPACING 0.7 /* between its lines, in text sizes */

typedef struct {
  const char *const *lines;
  guint n_shown;
} Text;

static double
height_of (PangoLayout *layout)
{
  int height = 0;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return height;
}

/* Parts two lines after the punctuation nearest to their middle, if both then fit. That reads best,
 * and Chinese would otherwise break inside a word. */
static gboolean
break_at_clause (PangoLayout *layout)
{
  g_autoptr (PangoLayout) unbroken = pango_layout_copy (layout);
  const char *text = pango_layout_get_text (unbroken), *best = NULL;
  int length = 0, n_attrs = 0, brackets = 0, widest = pango_layout_get_width (layout);
  gunichar before = ' ';

  pango_layout_set_width (unbroken, -1);
  pango_layout_get_size (unbroken, &length, NULL);
  if (pango_layout_get_line_count (unbroken) > 1)
    return FALSE;

  const PangoLogAttr *attr = pango_layout_get_log_attrs_readonly (unbroken, &n_attrs);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at), attr++) {
    if (attr->is_line_break && brackets == 0 && g_utf8_strchr (CLAUSE_ENDS, -1, before) != NULL) {
      PangoRectangle place;

      pango_layout_index_to_pos (unbroken, (int) (at - text), &place);
      if (MAX (place.x, length - place.x) < widest) {
        widest = MAX (place.x, length - place.x);
        best = at;
      }
    }
    brackets += (*at == '(') - (*at == ')');
    before = attr->is_white ? before : g_utf8_get_char (at);
  }
  if (best == NULL)
    return FALSE;

  g_autofree char *first = g_strchomp (g_strndup (text, best - text));
  g_autofree char *broken = g_strconcat (first, "\n", best, NULL);

  pango_layout_set_text (layout, broken, -1);
  return TRUE;
}

/* Makes the lines about as long as each other, so that no word is left alone on the last. */
static void
balance_lines (PangoLayout *layout)
{
  int n_lines = pango_layout_get_line_count (layout), full = pango_layout_get_width (layout);
  double length = 0;

  if (n_lines < 2 || (n_lines == 2 && break_at_clause (layout)))
    return;
  for (int i = 0; i < n_lines; i++) {
    PangoRectangle line;

    pango_layout_line_get_extents (pango_layout_get_line_readonly (layout, i), NULL, &line);
    length += line.width;
  }
  pango_layout_set_width (layout, (int) MIN (full, length / n_lines * BALANCE_SLACK));
  if (pango_layout_get_line_count (layout) > n_lines)
    pango_layout_set_width (layout, full);
}

/* Wrapped, and shrunk until it fits the box. */
static void
draw_text_in (cairo_t *cr, const char *text, PaintRect box, PaintTextStyle style)
{
  if (text == NULL)
    return;

  style.wrap_width = box.width;
  g_autoptr (PangoLayout) layout = paint_layout_new (cr, text, style);

  while (height_of (layout) > box.height && style.size > 2) {
    style.size *= MIN (SHRINKING, sqrt (1.5 * box.height / height_of (layout)));
    g_object_unref (layout);
    layout = paint_layout_new (cr, text, style);
  }
  balance_lines (layout);
  paint_layout (cr, layout,
                (PaintPoint){ box.x + (style.align == PANGO_ALIGN_CENTER ? box.width / 2 : 0),
                              box.y + box.height / 2 });
}

static PaintRect
cut_bottom (PaintRect *room, double height)
{
  room->height -= height;
  return (PaintRect){ room->x, room->y + room->height, room->width, height };
}

static PaintRect
transpose (PaintRect rect)
{
  return (PaintRect){ rect.y, rect.x, rect.height, rect.width };
}

/* In a row, or on a tall slide in a column. A figure with an aspect takes no more than it can use,
 * and the others share what is left. */
static void
place_figures (const SlideScene *scene, PaintRect room, SlideLayout *layout)
{
  gboolean is_column = room.height > room.width;
  PaintRect row = is_column ? transpose (room) : room;
  double gap = GAP * layout->unit, spare = row.width - gap * (scene->n_figures - 1.0);
  double aspects[SLIDE_MAX_FIGURES], total = 0;
  guint n_filling = 0;

  for (guint i = 0; i < scene->n_figures; i++) {
    double aspect = scene->figures[i]->aspect;

    aspects[i] = aspect > 0 && is_column ? 1 / aspect : aspect;
    total += aspect > 0 ? aspects[i] : FILLING_ASPECT;
    n_filling += aspect <= 0;
  }

  double side = total > 0 ? MIN (row.height, spare / total) : 0;
  for (guint i = 0; i < scene->n_figures; i++)
    spare -= aspects[i] * side;
  row.x += n_filling == 0 ? spare / 2 : 0;
  for (guint i = 0; i < scene->n_figures; i++) {
    row.width = aspects[i] > 0 ? aspects[i] * side : spare / n_filling;

    PaintRect box = is_column ? transpose (row) : row;
    layout->figures[i] = aspects[i] > 0 ? paint_rect_fit (box, scene->figures[i]->aspect) : box;
    row.x += row.width + gap;
  }
}

static guint
count_choices (const SlideScene *scene)
{
  return scene->choices != NULL ? g_strv_length ((char **) scene->choices) : 0;
}

SlideLayout
slide_layout (const SlideScene *scene, double width, double height)
{
  double unit = MIN (height, width * (width < height ? 1.2 : 0.8)) / 100;
  double stretch = width < height ? 1.6 : 1; /* a tall slide has more lines, and height to spare */
  PaintRect room = { MARGIN * unit, unit, width - 2 * MARGIN * unit, height - unit };
  SlideLayout layout = { .unit = unit };
  guint n_choices = count_choices (scene);

  layout.title = paint_rect_cut_top (&room, TITLE_HEIGHT * unit);
  layout.footer = cut_bottom (&room, FOOTER_HEIGHT * unit * stretch);
  if (n_choices > 0) {
    PaintRect row = cut_bottom (&room, CHOICE_HEIGHT * unit);
    double pitch = (row.width + GAP * unit) / n_choices;

    for (guint i = 0; i < n_choices; i++)
      layout.choices[i] = (PaintRect){ row.x + i * pitch, row.y, pitch - GAP * unit, row.height };
  }
  if (scene->has_caption)
    layout.caption = cut_bottom (&room, CAPTION_HEIGHT * unit * stretch);
  cut_bottom (&room, unit);
  place_figures (scene, room, &layout);
  return layout;
}

/* The marks say right and wrong without the colours. */
static void
draw_choice (cairo_t *cr, const Palette *palette, const SlideScene *scene, guint number,
             const SlideLayout *layout)
{
  PaintRect box = layout->choices[number - 1];
  gboolean is_right = number == scene->right, is_wrong = number == scene->chosen && !is_right;
  PaintColour line = is_right ? palette->placed : is_wrong ? palette->removed : palette->rule;
  g_autofree char *text = g_strconcat (is_right   ? "✓ "
                                       : is_wrong ? "✗ "
                                                  : "",
                                       scene->choices[number - 1], NULL);

  paint_rounded_rect (cr, box, 1.5 * layout->unit);
  paint_set_colour (cr, paint_colour_mix (palette->surface, line, 0.15));
  cairo_fill_preserve (cr);
  paint_set_colour (cr, line);
  cairo_set_line_width (cr, layout->unit * (is_right ? 0.5 : 0.25));
  cairo_stroke (cr);
  paint_set_colour (cr, scene->right == 0 || is_right ? palette->ink : palette->muted);
  draw_text_in (cr, text, paint_rect_inset (box, layout->unit / 2),
                (PaintTextStyle){ CAPTION_SIZE * layout->unit, is_right ? PANGO_WEIGHT_BOLD : 0,
                                  PANGO_ALIGN_CENTER });
}

void
slide_paint (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  const SlideScene *slide = scene;
  SlideLayout layout = slide_layout (slide, width, height);
  double unit = layout.unit;

  for (guint i = 0; i < slide->n_figures; i++)
    if (layout.figures[i].width >= 1 && layout.figures[i].height >= 1)
      figure_paint (slide->figures[i], cr, layout.figures[i], palette);
  for (guint number = 1; number <= count_choices (slide); number++)
    draw_choice (cr, palette, slide, number, &layout);

  paint_set_colour (cr, palette->ink);
  draw_text_in (cr, slide->title, layout.title,
                (PaintTextStyle){ TITLE_SIZE * unit, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
  draw_text_in (cr, slide->caption, layout.caption,
                (PaintTextStyle){ CAPTION_SIZE * unit, 0, PANGO_ALIGN_CENTER });
  paint_set_colour (cr, palette->muted);
  draw_text_in (cr, slide->footer, layout.footer, (PaintTextStyle){ .size = FOOTER_SIZE * unit });
  paint_set_colour (cr, palette->accent);
  cairo_rectangle (cr, 0, height - unit / 2, width * slide->progress, unit / 2);
  cairo_fill (cr);
}

void
slide_scene_free (SlideScene *scene)
{
  for (guint i = 0; i < scene->n_figures; i++)
    figure_free (scene->figures[i]);
  g_free (scene->title);
  g_free (scene->caption);
  g_free (scene->footer);
  g_free (scene);
}

/* A small picture is a large one scaled down, since text and lines have their least sizes. */
static void
paint_scaled (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  double scale = MIN (1, height / SMALLEST_HEIGHT);

  if (scale <= 0)
    return;
  cairo_scale (cr, scale, scale);
  slide_paint (cr, width / scale, height / scale, palette, scene);
}

Figure *
slide_figure_new (SlideScene *scene, double aspect, const char *caption)
{
  return figure_new (aspect > 0 ? paint_scaled : slide_paint, scene,
                     (GDestroyNotify) slide_scene_free, aspect, caption);
}

/* Returns the size that all the lines take together. */
static PaintPoint
lay_out_lines (cairo_t *cr, const Text *text, PaintTextStyle style, GPtrArray *layouts)
{
  PaintPoint size = { 0, -TEXT_SPACING * style.size };

  g_ptr_array_set_size (layouts, 0);
  for (gsize i = 0; text->lines[i] != NULL; i++) {
    PangoLayout *layout = paint_layout_new (cr, text->lines[i], style);
    int width = 0, height = 0;

    pango_layout_get_pixel_size (layout, &width, &height);
    size = (PaintPoint){ MAX (size.x, width), size.y + height + TEXT_SPACING * style.size };
    g_ptr_array_add (layouts, layout);
  }
  return size;
}

static void
paint_lines (cairo_t *cr, double width, double height, const Palette *palette, gconstpointer scene)
{
  const Text *text = scene;
  g_autoptr (GPtrArray) layouts = g_ptr_array_new_with_free_func (g_object_unref);
  PaintTextStyle style = { .size = MIN (width / TEXT_SIZES_WIDE, height / TEXT_SIZES_HIGH),
                           .wrap_width = width };
  PaintPoint size = lay_out_lines (cr, text, style, layouts);

  while (size.y > height && style.size > 2) {
    style.size *= MIN (SHRINKING, sqrt (height / size.y));
    size = lay_out_lines (cr, text, style, layouts);
  }

  PaintPoint at = { (width - size.x) / 2, (height - size.y) / 2 };

  paint_set_colour (cr, palette->ink);
  for (guint i = 0; i < MIN (text->n_shown, layouts->len); i++) {
    double line_height = height_of (layouts->pdata[i]);

    paint_layout (cr, layouts->pdata[i], (PaintPoint){ at.x, at.y + line_height / 2 });
    at.y += line_height + TEXT_SPACING * style.size;
  }
}

Figure *
slide_text_figure_new (const char *const *lines, guint n_shown)
{
  Text text = { lines, n_shown };

  return figure_new (paint_lines, g_memdup2 (&text, sizeof text), g_free, 0, NULL);
}
