/* Draws a step's marks. Each has a shape of its own as well as a colour. */
#pragma once

#include "paint/sudoku/canvas.h"

/* Below the grid's lines. */
void sudoku_paint_proof_tints (const SudokuCanvas *canvas);
/* Between the lines and the digits: frames, cross-hatching and arrows. */
void sudoku_paint_proof_lines (const SudokuCanvas *canvas);

/* The digit that the step places in the cell, if it has the cell to itself; else 0. */
int sudoku_proof_large_digit (const SudokuScene *scene, int cell);
/* Green is for what is certain, and not for what stands on a guess. */
PaintColour sudoku_proof_placed_colour (const SudokuCanvas *canvas, int cell);
void sudoku_paint_marked_note (SudokuCanvas *canvas, int digit, SudokuMark mark, PaintPoint at);
