/* Speech for a screen reader. */
#pragma once

#include <gtk/gtk.h>

/* What comes together is said in this order, and of each kind only the latest. */
typedef enum {
  TRI_SPEECH_CELL,
  TRI_SPEECH_NOTICE,
  TRI_SPEECH_HEADING,
  TRI_SPEECH_SENTENCE,
  TRI_SPEECH_ASIDE,
  TRI_N_SPEECH_KINDS,
} TriSpeechKind;

/* Has the text spoken once, if `widget` is on screen. NULL takes back what is not yet said. */
void tri_announce (GtkWidget *widget, TriSpeechKind kind, const char *text);
