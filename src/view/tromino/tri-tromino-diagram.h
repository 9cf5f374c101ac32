/* A diagram beside the board, in the size of the text around it: the recursion tree with the call
 * stack, where a click or an arrow key goes to a call; or the chart of work per depth. */
#pragma once

#include "model/tromino/tri-tromino-model.h"
#include "view/tri-board.h"

G_BEGIN_DECLS

typedef enum {
  TRI_TROMINO_DIAGRAM_TREE,
  TRI_TROMINO_DIAGRAM_CHART,
} TriTrominoDiagramKind;

#define TRI_TYPE_TROMINO_DIAGRAM (tri_tromino_diagram_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoDiagram, tri_tromino_diagram, TRI, TROMINO_DIAGRAM, TriBoard)

/* Call it once. */
void tri_tromino_diagram_set_up (TriTrominoDiagram *self, TriTrominoDiagramKind kind,
                                 TriTrominoModel *model);

G_END_DECLS
