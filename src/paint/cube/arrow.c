#include "paint/cube/arrow.h"

#include <math.h>

/* In widths of the shaft. */
#define HEAD_LENGTH 2.7
#define HEAD_REACH 1.55
#define EDGE 0.3

/* The point at `distance` before the tip, and how many of the points come before it. */
static PaintPoint
point_before_tip (const PaintPoint *points, int n_points, double distance, int *n_before)
{
  for (int i = n_points - 1; i > 0; i--) {
    double dx = points[i - 1].x - points[i].x, dy = points[i - 1].y - points[i].y;
    double length = hypot (dx, dy);

    if (length > distance) {
      *n_before = i;
      return (PaintPoint){ points[i].x + dx * distance / length,
                           points[i].y + dy * distance / length };
    }
    distance -= length;
  }
  *n_before = 1;
  return points[0];
}

static void
add_head (cairo_t *cr, const PaintPoint *points, int n_points, double width, double set_back)
{
  int n_before;
  PaintPoint tip = point_before_tip (points, n_points, set_back, &n_before);
  PaintPoint base = point_before_tip (points, n_points, set_back + HEAD_LENGTH * width, &n_before);
  double angle = atan2 (tip.y - base.y, tip.x - base.x);
  double dx = -sin (angle) * HEAD_REACH * width, dy = cos (angle) * HEAD_REACH * width;

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, base.x + dx, base.y + dy);
  cairo_line_to (cr, base.x - dx, base.y - dy);
  cairo_close_path (cr);
}

static void
paint_shape (cairo_t *cr, const PaintPoint *points, int n_points, double width, gboolean half_turn,
             double grown_by)
{
  int n_before;
  PaintPoint end = point_before_tip (points, n_points, HEAD_LENGTH * width * 0.8, &n_before);

  cairo_new_path (cr);
  for (int i = 0; i < n_before; i++)
    cairo_line_to (cr, points[i].x, points[i].y);
  cairo_line_to (cr, end.x, end.y);
  cairo_set_line_width (cr, width + 2 * grown_by);
  cairo_stroke (cr);

  add_head (cr, points, n_points, width, 0);
  if (half_turn)
    add_head (cr, points, n_points, width, HEAD_LENGTH * width * 0.95);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, width * 0.2 + 2 * grown_by);
  cairo_stroke (cr);
}

void
cube_paint_arrow (cairo_t *cr, const PaintPoint *points, int n_points, double width,
                  gboolean half_turn)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgb (cr, 1, 1, 1);
  paint_shape (cr, points, n_points, width, half_turn, MAX (1, EDGE * width));
  cairo_set_source_rgb (cr, 0.07, 0.08, 0.1);
  paint_shape (cr, points, n_points, width, half_turn, 0);
  cairo_restore (cr);
}
