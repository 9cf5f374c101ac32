#include "app/salvage.h"

#include <glib/gi18n-lib.h>

#include "io/document.h"
#include "view/notice.h"

#define MOST_KEYS_LEFT_OUT 8

typedef struct {
  TriWindow *window;
  TriPage *page;
  GKeyFile *document;
  char *left_out;
} Salvage;

static void
salvage_free (gpointer data, GClosure *closure)
{
  g_autofree Salvage *salvage = data;

  g_key_file_unref (salvage->document);
  g_free (salvage->left_out);
}

/* Removes refused keys until the rest opens, on a model of its own so that no page changes.
 * Returns their names, or NULL if the puzzle cannot do without one. */
static char *
remove_bad_keys (GKeyFile *document, GType model_type)
{
  g_autoptr (TriPuzzleModel) model = g_object_new (model_type, NULL);
  g_autoptr (GString) names = g_string_new (NULL);

  for (int n = 0; n <= MOST_KEYS_LEFT_OUT; n++) {
    g_autoptr (GError) error = NULL;

    if (tri_puzzle_model_load (model, document, &error))
      return g_strdup (names->str);

    const char *key = document_error_get_key (error);

    if (key == NULL ||
        !g_key_file_remove_key (document, tri_puzzle_model_get_id (model), key, NULL))
      return NULL;
    g_string_append_printf (names, "%s%s", n > 0 ? ", " : "", key);
  }
  return NULL;
}

static void
open_rest (GSimpleAction *action, GVariant *parameter, const Salvage *salvage)
{
  /* Translators: %s is one or more names of a document's keys. */
  g_autofree char *sentence =
    g_strdup_printf (_ ("Opened without “%s”. The file was not changed."), salvage->left_out);

  tri_window_show_page (salvage->window, salvage->page);
  if (tri_puzzle_model_load (tri_page_get_model (salvage->page), salvage->document, NULL))
    tri_notice (GTK_WIDGET (salvage->window), sentence);
}

gboolean
tri_offer_salvage (TriWindow *window, GBytes *contents, const char *refusal)
{
  g_autoptr (GKeyFile) document = document_parse (contents, NULL);
  g_autofree char *id = document != NULL ? document_get_page (document) : NULL;
  TriPage *page = id != NULL ? tri_window_find_page (window, id) : NULL;
  char *left_out =
    page != NULL ? remove_bad_keys (document, G_OBJECT_TYPE (tri_page_get_model (page))) : NULL;

  if (left_out == NULL)
    return FALSE;

  g_autoptr (GSimpleAction) action = g_simple_action_new ("open-rest", NULL);
  Salvage salvage = { window, page, g_steal_pointer (&document), left_out };

  g_signal_connect_data (action, "activate", G_CALLBACK (open_rest),
                         g_memdup2 (&salvage, sizeof salvage), salvage_free, G_CONNECT_DEFAULT);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (action));
  tri_notice_offer (GTK_WIDGET (window), refusal, _ ("Open the Rest"), "win.open-rest");
  return TRUE;
}
