#pragma once

#include <gtk/gtk.h>

#include "solver/sudoku/diagnosis.h"

/* Gives the box a button for each of the likeliest repairs. */
void sudoku_repair_list_show (GtkBox *box, const SudokuDiagnosis *diagnosis);
