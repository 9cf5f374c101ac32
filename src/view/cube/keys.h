/* What the keys do on the Cube page. Both functions return whether they used the key. */
#pragma once

#include "model/cube/tri-cube-model.h"
#include "view/cube/tri-cube-board.h"
#include "view/tri-page.h"

extern const TriKeyHelp cube_key_help[];

/* Letters and Backspace, which work wherever the focus is. */
gboolean cube_keys_enter (TriCubeModel *model, guint keyval, GdkModifierType state);
/* Arrows, Space and Delete, which work on the board. */
gboolean cube_keys_navigate (TriCubeModel *model, TriCubeBoard *board, guint keyval,
                             GdkModifierType state);
