/* Replaces a local file's contents so that a failure leaves the old ones. g_file_replace() cuts
 * the file first when it is linked, or its folder is read-only. Private to io. */
#pragma once

#include <glib.h>

/* 0, or the errno of the failure. Links, owner and permissions stay as they are. */
int replace_contents (const char *path, const char *data, gsize size);
