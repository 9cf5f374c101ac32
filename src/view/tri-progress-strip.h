/* Shows what a TriWorker is doing, with Cancel, once its job has become slow. */
#pragma once

#include <adwaita.h>

#include "model/tri-worker.h"

G_BEGIN_DECLS

#define TRI_TYPE_PROGRESS_STRIP (tri_progress_strip_get_type ())
G_DECLARE_FINAL_TYPE (TriProgressStrip, tri_progress_strip, TRI, PROGRESS_STRIP, AdwBin)

/* Once only. */
void tri_progress_strip_set_worker (TriProgressStrip *self, TriWorker *worker);

G_END_DECLS
