/* The compression of the JavaScript library lz-string, in Base64, as puzzle links use it. */
#pragma once

#include <glib.h>

/* NULL if the code is damaged, or would expand past `limit`. Characters outside ASCII become "?".
 * The caller frees the text. */
char *lz_string_expand (const char *code, gsize limit);
