/* The listing with its current line lit. Source code has the variables of each frame under it. */
#include "paint/code.h"
#include "paint/tromino/boxes.h"
#include "paint/tromino/diagram.h"

#define MOST_FRAMES 4

/* Depth -1 is the row of names. */
static void
draw_variables (cairo_t *cr, const Palette *palette, const TrominoTrace *trace,
                const TrominoMoment *moment, int depth, PaintRect box, double em)
{
  double pitch = box.width / TROMINO_N_VARIABLES;
  PaintTextStyle style = { MIN (em, box.height * 0.75), depth < 0 ? PANGO_WEIGHT_BOLD : 0,
                           PANGO_ALIGN_CENTER };
  guint64 value = 0;

  if (depth >= 0 && !tromino_listing_value (trace, moment, depth, 0, &value))
    return;
  if (depth >= 0)
    tromino_paint_frame (cr, palette, box, depth == moment->call.depth);
  paint_set_colour (cr, depth < 0 ? palette->muted : palette->ink);
  for (int i = 0; i < TROMINO_N_VARIABLES; i++) {
    g_autofree char *text = depth < 0 ? g_strdup (tromino_listing_variable (i))
                            : tromino_listing_value (trace, moment, depth, i, &value)
                              ? g_strdup_printf ("%" G_GUINT64_FORMAT, value)
                              : g_strdup ("–");

    paint_fitted_text (cr, text, (PaintPoint){ (i + 0.5) * pitch, box.y + box.height / 2 }, style,
                       pitch - 2);
  }
}

void
tromino_paint_code (cairo_t *cr, double width, double height, const Palette *palette,
                    gconstpointer diagram)
{
  const TrominoDiagram *shown = diagram;
  TrominoMoment moment = tromino_trace_moment (shown->trace, shown->position);
  CodeListing code = tromino_listing (shown->language, shown->trace, &moment);
  int n_frames = code.is_source ? MIN (shown->trace->order, MOST_FRAMES) : 0;
  CodeRows rows = paint_code (cr, width, height, palette, &code, n_frames > 0 ? n_frames + 1 : 0);
  int first_depth = MAX (0, moment.call.depth + 1 - n_frames);

  for (int i = 0; n_frames > 0 && i <= n_frames && !moment.finished; i++)
    draw_variables (cr, palette, shown->trace, &moment, i == 0 ? -1 : first_depth + i - 1,
                    (PaintRect){ 0, (code.count + i) * rows.pitch, width, rows.pitch - 1 },
                    rows.text_size);
}
