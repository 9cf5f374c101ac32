/* Work that was replaced: a folder for each page, of documents with a picture each. A file to an
 * entry, so that two instances never write the same one. */
#pragma once

#include <gio/gio.h>

#define RECENT_MAX_ENTRIES 24

typedef struct {
  GKeyFile *document;
  GBytes *picture; /* PNG; empty if there is none */
  char *summary;   /* a line or two; may be NULL */
  GDateTime *time;
} RecentEntry;

/* An unused name for an entry that is made now. The caller frees it. */
GFile *recent_name_entry (const char *page);
void recent_describe (GKeyFile *document, GBytes *png, const char *summary);
/* Deletes the oldest entries beside this one, past the limit. */
void recent_prune (GFile *entry);
gboolean recent_has_entries (const char *page);
/* Of RecentEntry, the latest first. The caller frees it. */
GPtrArray *recent_list (const char *page);
