/* The whole picture of the Cube page: the 3D cube, the net, and what else the moment calls for. */
#pragma once

#include "paint/cube/case.h"
#include "paint/cube/frontiers.h"
#include "paint/cube/ribbon.h"
#include "paint/cube/scene.h"

typedef enum {
  CUBE_ARRANGEMENT_CUBE,     /* a large 3D cube beside the net */
  CUBE_ARRANGEMENT_MOVE,     /* the 3D cube alone, with the case of a formula in a corner */
  CUBE_ARRANGEMENT_NET,      /* a large net, to paint on */
  CUBE_ARRANGEMENT_ONE_FACE, /* the cursor's face large, for guided entry */
} CubeArrangement;

typedef struct {
  CubeScene scene;
  gboolean has_case;
  CubeDiagram pinned;
  CubeArrangement arrangement;
  CubeFace face;     /* the one that is drawn large */
  CubeRibbon ribbon; /* shown if it has moves */
  gboolean has_frontiers;
  CubeFrontiers frontiers;
} CubeBoard;

/* A part that is not shown has no size. */
typedef struct {
  PaintRect solid, pinned, net, face, ribbon, frontiers;

} CubeBoardLayout;

CubeBoardLayout cube_board_layout (const CubeBoard *board, double width, double height);
/* The sticker under the point on the net or the large face, or -1. */
int cube_board_pick_flat (const CubeBoard *board, const CubeBoardLayout *layout, PaintPoint point);

/* A Painter of a CubeBoard. */
void cube_board_paint (cairo_t *cr, double width, double height, const Palette *palette,
                       gconstpointer scene);
