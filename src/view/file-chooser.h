/* The one place that asks for files. */
#pragma once

#include <gtk/gtk.h>

/* Called only if files were chosen while the owner's window was open. `files` holds GFile. */
typedef void (*TriFilesChosen) (GtkWidget *owner, GListModel *files, gpointer data);

/* `filter` may be NULL; "All Files" is always offered. */
void tri_choose_to_open (GtkWidget *owner, const char *title, GtkFileFilter *filter,
                         gboolean several, TriFilesChosen chosen, gpointer data);

/* `free_data`, if not NULL, is called whether or not a file is chosen. */
void tri_choose_to_save (GtkWidget *owner, const char *title, const char *suggested_name,
                         TriFilesChosen chosen, gpointer data, GDestroyNotify free_data);

/* Asks for a file, writes `contents` to it and says how that went. */
void tri_save_bytes (GtkWidget *owner, const char *title, const char *suggested_name,
                     GBytes *contents);
/* The same, for a file that is known. */
void tri_write_bytes (GtkWidget *owner, GFile *file, GBytes *contents);
