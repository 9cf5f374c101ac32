#include "app/picture-opener.h"

#include <glib/gi18n-lib.h>

#include "app/puzzles.h"
#include "model/tri-picture.h"
#include "view/notice.h"

#define WORKER_KEY "picture-opener"

enum {
  MOST_JUDGED = 3, /* of pictures that come together */
};

typedef struct {
  GPtrArray *pictures;
  TriClaim *claims; /* by page */
  GError *error;    /* why none could be loaded */
} Verdict;

static void
verdict_free (gpointer data)
{
  Verdict *verdict = data;

  g_ptr_array_unref (verdict->pictures);
  g_free (verdict->claims);
  g_clear_error (&verdict->error);
  g_free (verdict);
}

/* The classes are asked, so that a page is made only if it gets the pictures. */
static gpointer
judge (TriJob *job, gpointer pictures)
{
  Verdict *verdict = g_new (Verdict, 1);
  gboolean loaded = FALSE, sure = FALSE;

  *verdict = (Verdict){ g_ptr_array_ref (pictures), g_new0 (TriClaim, tri_n_puzzles) };
  for (guint i = 0; i < MIN (verdict->pictures->len, MOST_JUDGED) && !sure; i++) {
    g_autoptr (Photo) photo = tri_picture_load (
      verdict->pictures->pdata[i], tri_job_get_cancellable (job), i == 0 ? &verdict->error : NULL);

    loaded |= photo != NULL;
    for (guint page = 0; photo != NULL && page < tri_n_puzzles; page++) {
      const TriPageClass *page_class = g_type_class_peek (tri_puzzles[page].get_type ());
      const TriClaim claim =
        page_class->claim_picture != NULL ? page_class->claim_picture (photo) : TRI_CLAIM_NONE;

      verdict->claims[page] = MAX (verdict->claims[page], claim);
      sure |= claim >= TRI_CLAIM_SURE;
    }
  }
  if (loaded)
    g_clear_error (&verdict->error);
  return verdict;
}

/* NULL if no page will have them. */
static TriPage *
choose_page (TriWindow *window, const TriClaim *claims)
{
  TriPage *visible = tri_window_get_page (window);
  guint best = 0;

  for (guint page = 1; page < tri_n_puzzles; page++)
    if (claims[page] > claims[best])
      best = page;
  if (claims[best] < TRI_CLAIM_SURE && TRI_PAGE_GET_CLASS (visible)->take_pictures != NULL)
    return visible;
  return claims[best] != TRI_CLAIM_NONE ? tri_window_get_nth_page (window, best) : NULL;
}

static void
deliver (gpointer window, gpointer result, gboolean last)
{
  Verdict *verdict = result;
  TriPage *page = verdict->error == NULL ? choose_page (window, verdict->claims) : NULL;

  if (page != NULL) {
    tri_window_show_page (window, page);
    TRI_PAGE_GET_CLASS (page)->take_pictures (page, verdict->pictures);
  } else {
    tri_notice (window, verdict->error != NULL
                          ? verdict->error->message
                          : _ ("No Sudoku and no face of a cube was found in the picture. To mark "
                               "the corners yourself, open it on that puzzle’s page."));
  }
  verdict_free (verdict);
}

static void
drop_worker (GObject *window)
{
  g_object_set_data (window, WORKER_KEY, NULL);
}

void
tri_open_pictures (TriWindow *window, GPtrArray *pictures)
{
  static const TriJobKind judging = { judge, deliver, (GDestroyNotify) g_ptr_array_unref,
                                      verdict_free };
  TriWorker *worker = g_object_get_data (G_OBJECT (window), WORKER_KEY);

  if (worker == NULL) {
    worker = tri_worker_new_queue ();
    g_object_set_data_full (G_OBJECT (window), WORKER_KEY, worker, g_object_unref);
    g_signal_connect (window, "unrealize", G_CALLBACK (drop_worker), NULL);
    /* A widget's class is set up on the main thread, and then stays. */
    for (guint page = 0; page < tri_n_puzzles; page++)
      g_type_class_ref (tri_puzzles[page].get_type ());
  }
  tri_worker_start (worker, &judging, g_ptr_array_ref (pictures), window, NULL);
}
