/* The figure that the state has chosen to stand beside the board. In the tree and the stack, a
 * click or an arrow key goes to a call. */
#pragma once

#include "model/tromino/tri-tromino-model.h"
#include "view/tri-board.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_DIAGRAM (tri_tromino_diagram_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoDiagram, tri_tromino_diagram, TRI, TROMINO_DIAGRAM, TriBoard)

/* Call it once. */
void tri_tromino_diagram_set_model (TriTrominoDiagram *self, TriTrominoModel *model);

G_END_DECLS
