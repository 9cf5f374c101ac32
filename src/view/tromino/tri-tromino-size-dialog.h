/* Sets any size of board, and the exact place of the hole. The board follows at once. */
#pragma once

#include <adwaita.h>

#include "model/tromino/tri-tromino-model.h"

G_BEGIN_DECLS

#define TRI_TYPE_TROMINO_SIZE_DIALOG (tri_tromino_size_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriTrominoSizeDialog, tri_tromino_size_dialog, TRI, TROMINO_SIZE_DIALOG,
                      AdwWindow)

GtkWindow *tri_tromino_size_dialog_new (TriTrominoModel *model);

G_END_DECLS
