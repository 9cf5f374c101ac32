/* Case diagrams: a cube with all that does not matter at its stage in flat grey. */
#pragma once

#include "paint/cube/scene.h"
#include "paint/figure.h"

typedef struct {
  CubeScene scene;
  gboolean from_above; /* the top layer alone, with its sides folded out and the front below */
} CubeDiagram;

/* In the first two layers, `pieces` are those that the case is about. */
CubeDiagram cube_diagram_of_case (const CubeStickers *cube, CubeStage stage, CubeStickerSet pieces,
                                  const CubeLook *look);
/* The cube before that step. */
CubeDiagram cube_diagram_of_step (const CubeSolution *solution, guint step, const CubeLook *look);
/* What the stage makes of a cube with white underneath. */
CubeDiagram cube_diagram_of_goal (CubeStage stage, const CubeLook *look);
/* From where the work of a stage can be seen. */
CubeAngles cube_stage_eye (CubeStage stage);

void cube_diagram_paint (cairo_t *cr, PaintRect room, const Palette *palette,
                         const CubeDiagram *diagram);
Figure *cube_figure_new_diagram (const CubeDiagram *diagram, const char *caption);
