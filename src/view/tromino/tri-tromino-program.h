/* The algorithm at the present step, in one view at a time: its code, its tree of calls, its cost.
 */
#pragma once

#include <adwaita.h>

#include "model/tromino/tri-tromino-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_PROGRAM (tri_tromino_program_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoProgram, tri_tromino_program, TRI, TROMINO_PROGRAM, AdwBin)

GtkWidget *tri_tromino_program_new (TriTrominoModel *model);

G_END_DECLS
