#include "io/recent.h"

#include "io/document.h"
#include "io/files.h"

#define GROUP "Recent"

static GFile *
folder_of (const char *page)
{
  return g_file_new_build_filename (g_get_user_state_dir (), "triptych", "recent", page, NULL);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (g_file_peek_path (*(GFile *const *) b), g_file_peek_path (*(GFile *const *) a));
}

/* An entry's name is its time in microseconds. */
static GPtrArray *
list_files (GFile *folder)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GDir) names = g_dir_open (g_file_peek_path (folder), 0, NULL);

  for (const char *name; names != NULL && (name = g_dir_read_name (names)) != NULL;)
    if (g_ascii_isdigit (*name) && g_str_has_suffix (name, DOCUMENT_SUFFIX))
      g_ptr_array_add (files, g_file_get_child (folder, name));
  g_ptr_array_sort (files, compare_latest_first);
  return files;
}

static void
entry_free (gpointer data)
{
  g_autofree RecentEntry *entry = data;

  g_key_file_unref (entry->document);
  g_bytes_unref (entry->picture);
  g_free (entry->summary);
  g_date_time_unref (entry->time);
}

/* NULL for a file that cannot be read. */
static RecentEntry *
read_entry (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GDateTime) time =
    g_date_time_new_from_unix_local (g_ascii_strtoll (name, NULL, 10) / G_USEC_PER_SEC);
  g_autoptr (GBytes) contents = io_read_file (file, DOCUMENT_MAX_BYTES, NULL, NULL);
  GKeyFile *document = contents != NULL && time != NULL ? document_parse (contents, NULL) : NULL;

  if (document == NULL)
    return NULL;

  g_autofree char *picture = g_key_file_get_value (document, GROUP, "picture", NULL);
  gsize size = 0;
  guchar *png = g_base64_decode (picture != NULL ? picture : "", &size);
  RecentEntry entry = { document, g_bytes_new_take (png, size),
                        g_key_file_get_string (document, GROUP, "summary", NULL),
                        g_steal_pointer (&time) };

  return g_memdup2 (&entry, sizeof entry);
}

GFile *
recent_name_entry (const char *page)
{
  g_autoptr (GFile) folder = folder_of (page);
  g_autofree char *name =
    g_strdup_printf ("%018" G_GINT64_FORMAT DOCUMENT_SUFFIX, g_get_real_time ());

  return g_file_get_child (folder, name);
}

void
recent_describe (GKeyFile *document, GBytes *png, const char *summary)
{
  g_autofree char *text = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));

  g_key_file_set_value (document, GROUP, "picture", text);
  g_key_file_set_string (document, GROUP, "summary", summary);
}

void
recent_prune (GFile *entry)
{
  g_autoptr (GFile) folder = g_file_get_parent (entry);
  g_autoptr (GPtrArray) files = list_files (folder);

  /* After the clock was set back, the newest entry may look the oldest. */
  for (guint i = RECENT_MAX_ENTRIES; i < files->len; i++)
    if (!g_file_equal (files->pdata[i], entry))
      g_file_delete (files->pdata[i], NULL, NULL);
}

gboolean
recent_has_entries (const char *page)
{
  g_autoptr (GFile) folder = folder_of (page);
  g_autoptr (GPtrArray) files = list_files (folder);

  return files->len > 0;
}

GPtrArray *
recent_list (const char *page)
{
  g_autoptr (GFile) folder = folder_of (page);
  g_autoptr (GPtrArray) files = list_files (folder);
  GPtrArray *entries = g_ptr_array_new_with_free_func (entry_free);

  for (guint i = 0; i < MIN (files->len, RECENT_MAX_ENTRIES + 1); i++) {
    RecentEntry *entry = read_entry (files->pdata[i]);

    if (entry != NULL)
      g_ptr_array_add (entries, entry);
  }
  return entries;
}
