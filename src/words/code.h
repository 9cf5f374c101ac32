/* An algorithm as lines of code, at one moment of its run. */
#pragma once

#include <glib.h>

#define CODE_MAX_LINES 15

typedef struct {
  const char *text; /* static */
  int indent;
  gboolean lit; /* the moment is at this line */
} CodeLine;

typedef struct {
  CodeLine lines[CODE_MAX_LINES];
  int count;
  gboolean is_source; /* and not pseudo-code */
} CodeListing;

void words_code_add (CodeListing *code, int indent, const char *text, gboolean lit);
/* The code, with its current line named, for a screen reader. The caller frees it. */
char *words_code_spoken (const CodeListing *code);
