/* One slide of a lesson, with the keys that docs/document-keys.md describes. It never changes, so
 * any thread may use it. */
#pragma once

#include "paint/slide.h"
#include "present/source.h"

#define SLIDE_MAX_CLICKS 200
#define SLIDE_MAX_TEXT_LINES 20
#define SLIDE_MAX_CHARACTERS 4000 /* under any one key */
#define SLIDE_TEXT_FIGURE G_MAXUINT

typedef struct SlideState SlideState;

typedef struct {
  char *group;  /* as it is written in a document */
  char *damage; /* a sentence that says what is wrong, or NULL. With it, only the title holds. */

  char *title, *question;        /* NULL for none */
  GStrv captions, text, choices; /* NULL for none */
  guint answer;                  /* among the choices, from 1 */
  gboolean gradual;
  guint figures[SLIDE_MAX_FIGURES]; /* each an index into the source's, or SLIDE_TEXT_FIGURE */
  guint n_figures;
  GArray *steps; /* of guint64; never empty */
  guint n_clicks;

  const SlideSource *source; /* NULL for text alone */
  SlideState *state;
} Slide;

/* Each may run a solver, and gives a slide even if that is damaged. */
Slide *slide_read (const char *group, const SolverWatch *watch);
/* From a document with one page, whose group may have a title too. It has the step and the figures
 * that the page shows. */
Slide *slide_new_for_page (GKeyFile *document, const SolverWatch *watch);

/* A copy with one of the slide's own keys changed, or removed by an empty value. It is quick. */
Slide *slide_with_key (const Slide *slide, const char *key, const char *value);
/* As it is written; "" if it is not there. The caller frees it. */
char *slide_get_key (const Slide *slide, const char *key);
/* A group with its words in the language in use. The caller frees it. */
char *slide_translate (const char *group);

Slide *slide_ref (const Slide *slide);
void slide_unref (Slide *slide);

/* What the source has read; NULL if there is nothing. */
gconstpointer slide_get_state (const Slide *slide);
/* Whether the source can draw that figure of this state. */
gboolean slide_has_figure (const Slide *slide, guint figure);
guint64 slide_get_step (const Slide *slide, guint click);
/* It borrows from the slide. The answer to a question shows from the second click on. */
SlideScene *slide_make_scene (const Slide *slide, guint click);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Slide, slide_unref)
