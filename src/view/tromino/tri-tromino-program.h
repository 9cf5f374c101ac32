/* The program beside the board: its pseudo-code, its tree and stack, and its cost, all at the
 * board's moment. Where they do not all fit, either the calls or the cost come first, and a button
 * turns to the other. */
#pragma once

#include <gtk/gtk.h>

#include "model/tromino/tri-tromino-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_PROGRAM (tri_tromino_program_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoProgram, tri_tromino_program, TRI, TROMINO_PROGRAM, GtkWidget)

/* Call it once. */
void tri_tromino_program_set_model (TriTrominoProgram *self, TriTrominoModel *model);
/* Presenting hides its menu. */
void tri_tromino_program_set_presenting (TriTrominoProgram *self, gboolean presenting);

G_END_DECLS
