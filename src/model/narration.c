#include "model/narration.h"

TriNarration
tri_narration_make (const char *heading, char *sentence)
{
  return (TriNarration){ .heading = g_strdup (heading), .sentence = sentence };
}

void
tri_narration_clear (TriNarration *narration)
{
  g_free (narration->heading);
  g_free (narration->sentence);
  g_free (narration->aside);
  *narration = (TriNarration){ NULL };
}
