/* The list of lessons, built in and the person's own. */
#pragma once

#include "app/tri-window.h"

G_BEGIN_DECLS

#define TRI_TYPE_LESSONS_DIALOG (tri_lessons_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TriLessonsDialog, tri_lessons_dialog, TRI, LESSONS_DIALOG, AdwWindow)

void tri_lessons_dialog_present (TriWindow *window);

G_END_DECLS
