#include "paint/cube/ribbon.h"

#define CURRENT_SCALE 1.4
#define CHIP_ASPECT 1.25

CubeRibbon
cube_ribbon_of_move (const CubeSolution *solution, guint move)
{
  const CubeStep *step = cube_solution_step (solution, cube_solution_step_of_move (solution, move));
  guint skipped = (move - step->first_move) / CUBE_RIBBON_MOVES * CUBE_RIBBON_MOVES;
  CubeRibbon ribbon = {
    .n_moves = (int) MIN (step->n_moves - skipped, CUBE_RIBBON_MOVES),
    .current = (int) (move - step->first_move - skipped),
  };

  for (int i = 0; i < ribbon.n_moves; i++)
    ribbon.moves[i] = cube_solution_moves (solution)[step->first_move + skipped + i];
  return ribbon;
}

void
cube_ribbon_paint (cairo_t *cr, PaintRect room, const Palette *palette, const CubeRibbon *ribbon)
{
  double n_widths = ribbon->n_moves + (ribbon->current >= 0 ? CURRENT_SCALE - 1 : 0);
  double height = MIN (room.height / CURRENT_SCALE, room.width / MAX (n_widths, 1) / CHIP_ASPECT);
  double x = room.x + (room.width - n_widths * height * CHIP_ASPECT) / 2;
  double middle = room.y + room.height / 2;

  for (int i = 0; i < ribbon->n_moves; i++) {
    gboolean is_current = i == ribbon->current;
    double size = is_current ? height * CURRENT_SCALE : height;
    PaintRect chip = { x, middle - size / 2, size * CHIP_ASPECT, size };

    paint_rounded_rect (cr, paint_rect_inset (chip, height * 0.06), size * 0.2);
    paint_set_colour (cr,
                      is_current ? palette->accent : paint_colour_with_alpha (palette->ink, 0.08));
    cairo_fill (cr);
    if (is_current)
      paint_set_colour (cr, palette->background);
    else
      paint_set_colour (cr, i < ribbon->current ? palette->muted : palette->ink);
    paint_text (cr, cube_move_name (ribbon->moves[i]), (PaintPoint){ x + chip.width / 2, middle },
                (PaintTextStyle){ size * 0.46, PANGO_WEIGHT_BOLD, PANGO_ALIGN_CENTER });
    x += chip.width;
  }
}
