/* The one place where a page speaks: a heading, a sentence, and what to do next. It keeps its size
 * from step to step, and has what is new in it read aloud. */
#pragma once

#include <adwaita.h>

#include "model/narration.h"

G_BEGIN_DECLS

#define TRI_TYPE_GUIDE_CARD (tri_guide_card_get_type ())
G_DECLARE_FINAL_TYPE (TriGuideCard, tri_guide_card, TRI, GUIDE_CARD, AdwBin)

void tri_guide_card_show (TriGuideCard *self, const TriNarration *told);
/* A compact card has its button beside the heading, and is only as tall as its text. */
void tri_guide_card_set_compact (TriGuideCard *self, gboolean compact);
/* For a small widget at the end of the heading. */
AdwBin *tri_guide_card_get_badge_slot (TriGuideCard *self);

G_END_DECLS
