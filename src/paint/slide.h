/* A slide at one click: a title, figures side by side, a caption, and choices under a question. All
 * sizes follow the picture's, so one painter serves a projector, a small window and paper. */
#pragma once

#include "paint/figure.h"

#define SLIDE_MAX_FIGURES 3
#define SLIDE_MAX_CHOICES 4

typedef struct {
  char *title, *caption, *footer;     /* owned; each may be NULL */
  Figure *figures[SLIDE_MAX_FIGURES]; /* owned; one whose aspect is 0 fills its room */
  guint n_figures;
  gboolean has_caption;       /* at this click or another, so that the figures hold still */
  const char *const *choices; /* borrowed; NULL for none */
  guint right, chosen;        /* from 1; 0 for none */
  double progress;            /* through the lesson, from 0 to 1 */
} SlideScene;

typedef struct {
  double unit; /* what all sizes are counted in */
  PaintRect title, caption, footer;
  PaintRect figures[SLIDE_MAX_FIGURES];
  PaintRect choices[SLIDE_MAX_CHOICES];
} SlideLayout;

void slide_scene_free (SlideScene *scene);
SlideLayout slide_layout (const SlideScene *scene, double width, double height);
/* A Painter of a SlideScene. */
void slide_paint (cairo_t *cr, double width, double height, const Palette *palette,
                  gconstpointer scene);
/* Takes the scene. With an aspect it is a likeness, to be shown at any size; with 0 it fills its
 * room as slide_layout() says. */
Figure *slide_figure_new (SlideScene *scene, double aspect, const char *caption);

/* Lines of text, of which the first `n_shown` are drawn, each where it stands among all. It borrows
 * the lines. */
Figure *slide_text_figure_new (const char *const *lines, guint n_shown);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SlideScene, slide_scene_free)
