#pragma once

#include <gtk/gtk.h>

#include "model/tromino/state.h"

/* A button for each challenge, with a tick on those that are solved. */
GtkWidget *tromino_ladder_new (void);
void tromino_ladder_show (GtkWidget *ladder, const TrominoState *state);
