#pragma once

#include <glib.h>

/* "a", "a and b", "a, b and c", as the language joins them. The caller frees the result. */
char *words_list_and (const char *const *items);
/* The same with "or". */
char *words_list_or (const char *const *items);

/* Two sentences, one after the other. It takes both, and either may be NULL. */
char *words_then (char *first, char *second);

/* A whole number with its thousands grouped, whatever the numeric locale. The caller frees it. */
char *words_number (guint64 number);
