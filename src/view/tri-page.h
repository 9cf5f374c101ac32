/* What the three pages share: the layout, the guide card, the playback bar, progress and notices.
 * A page's template fills these properties:
 *
 *   "model"         its TriPuzzleModel; an object of the template, set once
 *   "board"         the large widget, which has the focus when the page appears
 *   "modes"         a row of linked toggle buttons, above the guide card
 *   "badge"         a small widget beside the card's heading
 *   "details"       the one thing more, under the card; it takes the height that is left
 *   "ways"          what an empty page offers, as ways-in.h describes
 *   "new-menu"      the page's part of New
 *   "options-menu"  what is rarely needed
 *
 * The window sets "title", "presenting", and TriAdaptiveBin's "narrow" and "stacked".
 *
 * Actions: "page.solve", "page.next-step", "page.clear", "page.copy". */
#pragma once

#include <adwaita.h>

#include "export/book.h"
#include "model/tri-puzzle-model.h"
#include "paint/figure.h"
#include "view/shortcuts.h"
#include "vision/photo.h"

G_BEGIN_DECLS

#define TRI_TYPE_PAGE (tri_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (TriPage, tri_page, TRI, PAGE, AdwBin)

struct _TriPageClass {
  AdwBinClass parent_class;

  const TriShortcut *shortcuts;

  /* Shows the model's status. It runs after every change, and when the window's form changes. */
  void (*refresh) (TriPage *self);
  /* The picture as it stands, and as it is after `position` steps, each with its sentence. */
  Figure *(*capture_figure) (TriPage *self);
  Figure *(*make_step_figure) (TriPage *self, guint64 position);
  /* The content of the F1 guide: a box that the window puts in a scrolling dialog. */
  GtkWidget *(*create_guide) (TriPage *self);

  /* The rest are optional. */

  /* A handout of its own design, or NULL for make_step_figure()'s. Quick for any range. */
  ExportBook *(*make_handout) (TriPage *self, guint64 first, guint64 last);
  /* How much a picture looks like the page's puzzle. It is called in a thread. */
  TriClaim (*claim_picture) (const Photo *photo);
  /* Given one or more TriPicture that were opened, dropped or pasted. */
  void (*take_pictures) (TriPage *self, GPtrArray *pictures);
};

const char *tri_page_get_title (TriPage *self);
TriPuzzleModel *tri_page_get_model (TriPage *self);
/* Apart from the model's, so that an edit does not cancel an export. */
TriWorker *tri_page_get_export_worker (TriPage *self);

/* Each page calls it once, from init(). The actions take the model's id as their prefix. */
void tri_page_set_actions (TriPage *self, GActionGroup *actions);
GActionGroup *tri_page_get_actions (TriPage *self);
GMenuModel *tri_page_get_new_menu (TriPage *self);
GMenuModel *tri_page_get_options_menu (TriPage *self);

gboolean tri_page_get_presenting (TriPage *self);
gboolean tri_page_get_narrow (TriPage *self);
gboolean tri_page_get_stacked (TriPage *self);
void tri_page_focus_board (TriPage *self);
/* Puts text on the clipboard and says so. */
void tri_page_copy_text (TriPage *self, const char *text);

G_END_DECLS
