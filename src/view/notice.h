#pragma once

#include <gtk/gtk.h>

/* Speaks plain text, and shows it as a toast: in the nearest AdwToastOverlay around `widget`, or
 * else in its window or that of its dialog. It replaces the toast before it. */
void tri_notice (GtkWidget *widget, const char *sentence);
/* The same with an Undo button, which is to be withdrawn once it would undo something else. */
void tri_notice_offer_undo (GtkWidget *widget, const char *sentence);
void tri_notice_withdraw_undo (GtkWidget *widget);
/* The same with any button, which is withdrawn as Undo is. */
void tri_notice_offer (GtkWidget *widget, const char *sentence, const char *label,
                       const char *action);
/* Takes away a toast that has been on screen, since what it says is about to be outdated. */
void tri_notice_dismiss (GtkWidget *widget);
