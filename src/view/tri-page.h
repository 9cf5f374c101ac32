/* What the three pages share: the layout, the playback bar, progress, notices and presenting.
 * A page's template fills these properties:
 *
 *   "model"            its TriPuzzleModel; an object of the template, set once
 *   "board"            the large widget, which has the focus when the page appears
 *   "modes"            top of the side panel: a row of linked toggle buttons
 *   "prompt"           below that: what to do next, in a line or two
 *   "primary-label", "primary-action"    the one primary button; by default Solve, "page.solve"
 *   "menu"             rarely needed options, behind a button next to Clear
 *   "controls"         a few options
 *   "details"          the steps; takes the height that is left, and alone stays when presenting
 *   "playback-extras"  more buttons for the playback bar
 *
 * The window sets "title" and "presenting"; the latter gives the page the style class "presenting".
 *
 * Actions: "page.solve", "page.clear", "page.copy". */
#pragma once

#include <adwaita.h>

#include "model/tri-puzzle-model.h"
#include "paint/figure.h"

G_BEGIN_DECLS

#define TRI_TYPE_PAGE (tri_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TriPage, tri_page, TRI, PAGE, AdwBin)

/* A row in the list of keys. An array of them ends with a NULL accelerator. */
typedef struct {
  const char *accelerator; /* as GtkShortcutLabel reads it: "<Shift>u", "1...9", "Left Right" */
  const char *title;       /* marked with N_() */
} TriKeyHelp;

struct _TriPageClass {
  AdwBinClass parent_class;

  const TriKeyHelp *keys;

  /* The picture as it stands, and as it is after `position` steps, each with its sentence. */
  Figure *(*capture_figure) (TriPage *self);
  Figure *(*make_step_figure) (TriPage *self, guint64 position);
  /* The content of the F1 guide: a box that the window puts in a scrolling dialog. */
  GtkWidget *(*create_guide) (TriPage *self);

  /* The rest are optional. */

  /* An entry key that no focused widget used, wherever in the window the focus is; never while
   * presenting, or with Ctrl or Alt held. TRUE if the page used it. */
  gboolean (*enter_key) (TriPage *self, guint keyval, guint keycode, GdkModifierType state);
  /* Offered files (GFile) that were opened, dropped or pasted, before they are read as text. */
  gboolean (*take_files) (TriPage *self, GListModel *files);
  /* Given a picture that was dropped or pasted. */
  void (*take_picture) (TriPage *self, GdkTexture *picture);
};

const char *tri_page_get_title (TriPage *self);
TriPuzzleModel *tri_page_get_model (TriPage *self);
/* Apart from the model's, so that an edit does not cancel an export. */
TriWorker *tri_page_get_export_worker (TriPage *self);

gboolean tri_page_get_presenting (TriPage *self);
void tri_page_set_presenting (TriPage *self, gboolean presenting);
void tri_page_focus_board (TriPage *self);
/* Puts text on the clipboard and says so. */
void tri_page_copy_text (TriPage *self, const char *text);

G_END_DECLS
