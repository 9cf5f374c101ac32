#include "paint/cube/case.h"

#include "paint/cube/solid.h"
#include "solver/cube/human/course.h"
#include "solver/cube/human/recognition.h"

/* The depth of a side sticker, in stickers. */
#define FLAP 0.45

static CubeStickerSet
what_matters (const CubeStickers *cube, CubeStage stage, CubeStickerSet pieces)
{
  const CubeStickerSet top = cube_stickers_of_colour (cube, cube_centre_colour (cube, CUBE_FACE_U));
  const CubeStickerSet centres = ~(cube_all_corners () | cube_all_edges ());

  switch (stage) {
  case CUBE_STAGE_TOP_CROSS:
    return top & ~cube_all_corners ();
  case CUBE_STAGE_TOP_FACE:
  case CUBE_STAGE_OLL:
    return top;
  case CUBE_STAGE_TOP_CORNERS:
    return top | cube_all_corners ();
  case CUBE_STAGE_TOP_EDGES:
  case CUBE_STAGE_PLL:
    return CUBE_ALL_STICKERS;
  default:
    return pieces | centres;
  }
}

static gboolean
is_last_layer (CubeStage stage)
{
  return stage >= CUBE_STAGE_TOP_CROSS && stage != CUBE_STAGE_F2L;
}

CubeDiagram
cube_diagram_of_case (const CubeStickers *cube, CubeStage stage, CubeStickerSet pieces,
                      const CubeLook *look)
{
  CubeDiagram diagram = { cube_scene_of_stickers (cube, look), is_last_layer (stage) };

  diagram.scene.marks.dimmed = CUBE_ALL_STICKERS & ~what_matters (cube, stage, pieces);
  /* From the usual side, half of a piece on the left would be hidden. */
  if ((pieces & cube_all_on_face (CUBE_FACE_L)) != 0 &&
      (pieces & cube_all_on_face (CUBE_FACE_R)) == 0)
    diagram.scene.camera.eye.yaw *= -1;
  return diagram;
}

CubeDiagram
cube_diagram_of_step (const CubeSolution *solution, guint step, const CubeLook *look)
{
  const CubeStep *record = cube_solution_step (solution, step);
  const CubeStickers before = cube_solution_state (solution, record->first_move);

  return cube_diagram_of_case (&before, record->stage, record->piece, look);
}

CubeDiagram
cube_diagram_of_goal (CubeStage stage, const CubeLook *look)
{
  const CubeStickers solved = cube_solved_by ("");
  CubeDiagram diagram = { cube_scene_of_stickers (&solved, look) };

  diagram.scene.marks.dimmed = CUBE_ALL_STICKERS & ~cube_stage_stickers (stage);
  diagram.scene.camera.eye = cube_stage_eye (stage);
  return diagram;
}

CubeAngles
cube_stage_eye (CubeStage stage)
{
  CubeAngles eye = cube_camera_default ().eye;

  eye.pitch = is_last_layer (stage) ? 0.75 : -0.6;
  return eye;
}

static void
paint_from_above (cairo_t *cr, PaintRect room, const Palette *palette, const CubeScene *scene)
{
  const PaintRect square = paint_rect_fit (room, 1);
  const double unit = square.width / (3.1 + 2 * FLAP);

  paint_rounded_rect (cr, square, unit * 0.3);
  paint_set_colour (cr, cube_look_body (palette));
  cairo_fill (cr);
  for (CubeStickerSet left = cube_all_in_layer (1); left != 0; left &= left - 1) {
    const int sticker = __builtin_ctzll (left);
    const CubeVector at = cube_sticker_position (sticker), normal = cube_sticker_normal (sticker);
    const double width = normal.at[CUBE_AXIS_X] != 0 ? FLAP : 1,
                 height = normal.at[CUBE_AXIS_Z] != 0 ? FLAP : 1;
    const double x = at.at[CUBE_AXIS_X] + normal.at[CUBE_AXIS_X] * (1 + FLAP) / 2 - width / 2;
    const double y = at.at[CUBE_AXIS_Z] + normal.at[CUBE_AXIS_Z] * (1 + FLAP) / 2 - height / 2;
    const CubeQuad cell = cube_quad_from_rect ((PaintRect){ square.x + square.width / 2 + x * unit,
                                                            square.y + square.height / 2 + y * unit,
                                                            width * unit, height * unit });

    cube_paint_sticker (cr, &cell, scene, sticker);
  }
}

void
cube_diagram_paint (cairo_t *cr, PaintRect room, const Palette *palette, const CubeDiagram *diagram)
{
  if (diagram->from_above)
    paint_from_above (cr, paint_rect_inset (room, MIN (room.width, room.height) * 0.08), palette,
                      &diagram->scene);
  else
    cube_solid_paint (cr, room, palette, &diagram->scene);
}

static void
paint_figure (cairo_t *cr, double width, double height, const Palette *palette,
              gconstpointer diagram)
{
  cube_diagram_paint (cr, (PaintRect){ 0, 0, width, height }, palette, diagram);
}

Figure *
cube_figure_new_diagram (const CubeDiagram *diagram, const char *caption)
{
  return figure_new (paint_figure, g_memdup2 (diagram, sizeof *diagram), g_free, 1, caption);
}
