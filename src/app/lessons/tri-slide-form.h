/* A slide's own keys, as fields.
 *
 * Signal: "edited" (const char *key, const char *value). */
#pragma once

#include <adwaita.h>

#include "present/slide.h"

G_BEGIN_DECLS

#define TRI_TYPE_SLIDE_FORM (tri_slide_form_get_type ())
G_DECLARE_FINAL_TYPE (TriSlideForm, tri_slide_form, TRI, SLIDE_FORM, AdwBin)

void tri_slide_form_fill (TriSlideForm *self, const Slide *slide);
/* Where the cursor is, from 0. */
guint tri_slide_form_get_caption_line (TriSlideForm *self);

G_END_DECLS
