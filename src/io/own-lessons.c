#include "io/own-lessons.h"

#include "io/files.h"
#include "io/lesson-file.h"

static GFile *
get_folder (void)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "triptych", "lessons", NULL);
}

static void
free_lesson (gpointer data)
{
  g_autofree OwnLesson *lesson = data;

  g_object_unref (lesson->file);
  g_free (lesson->title);
  g_strfreev (lesson->slides);
  g_date_time_unref (lesson->changed);
}

static OwnLesson *
describe (GFile *file, GFileInfo *info)
{
  g_autoptr (GBytes) contents = io_read_file (file, DOCUMENT_MAX_BYTES, NULL, NULL);
  g_auto (LessonFile) parts = { 0 };
  OwnLesson *lesson = g_new0 (OwnLesson, 1);

  lesson->file = g_object_ref (file);
  lesson->changed = g_file_info_get_modification_date_time (info);
  if (lesson->changed == NULL)
    lesson->changed = g_date_time_new_from_unix_utc (0);
  if (contents != NULL && lesson_file_parse (contents, &parts, NULL)) {
    lesson->title = g_key_file_get_string (parts.head, LESSON_PAGE, "title", NULL);
    lesson->slides = g_steal_pointer (&parts.slides);
  }
  if (lesson->title == NULL || *lesson->title == '\0') {
    g_free (lesson->title);
    lesson->title = io_display_name (file);
  }
  return lesson;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare ((*(OwnLesson *const *) b)->changed,
                              (*(OwnLesson *const *) a)->changed);
}

GPtrArray *
own_lessons_list (void)
{
  g_autoptr (GFile) folder = get_folder ();
  g_autoptr (GFileEnumerator) files = g_file_enumerate_children (
    folder, G_FILE_ATTRIBUTE_STANDARD_NAME ",time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GPtrArray *lessons = g_ptr_array_new_with_free_func (free_lesson);
  GFileInfo *info = NULL;
  GFile *file = NULL;

  while (files != NULL && g_file_enumerator_iterate (files, &info, &file, NULL, NULL) &&
         info != NULL)
    if (g_str_has_suffix (g_file_info_get_name (info), DOCUMENT_SUFFIX))
      g_ptr_array_add (lessons, describe (file, info));
  g_ptr_array_sort (lessons, compare_times);
  return lessons;
}

GFile *
own_lessons_name_new (void)
{
  g_autoptr (GFile) folder = get_folder ();
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (id, DOCUMENT_SUFFIX, NULL);

  return g_file_get_child (folder, name);
}

gboolean
own_lessons_write (GFile *file, GBytes *contents, GError **error)
{
  g_autoptr (GFile) folder = get_folder ();
  g_auto (LessonFile) trial = { 0 };

  if (!lesson_file_parse (contents, &trial, error))
    return FALSE;
  /* If this fails, so does the write, with the cause. */
  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  return io_write_file (file, contents, error);
}

gboolean
own_lessons_set_removed (GFile *file, gboolean removed, GError **error)
{
  g_autofree char *path = g_strconcat (g_file_peek_path (file), ".removed", NULL);
  g_autoptr (GFile) aside = g_file_new_for_path (path);

  return g_file_move (removed ? file : aside, removed ? aside : file, G_FILE_COPY_NONE, NULL, NULL,
                      NULL, error);
}
