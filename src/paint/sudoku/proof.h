/* Draws a step's marks. Each has a shape of its own as well as a colour. */
#pragma once

#include "paint/sudoku/canvas.h"

/* Below the grid's lines. */
void sudoku_paint_proof_tints (const SudokuCanvas *canvas);
/* Between the lines and the digits: frames, cross-hatching and arrows. */
void sudoku_paint_proof_lines (const SudokuCanvas *canvas);

/* The digit that the step places in the cell, if it has the cell to itself; else 0. */
int sudoku_proof_large_digit (const SudokuScene *scene, int cell);
/* A digit that stands on a guess: blue and underlined. */
void sudoku_paint_tentative_digit (SudokuCanvas *canvas, int digit, SudokuType type,
                                   PaintPoint centre);
void sudoku_paint_marked_note (SudokuCanvas *canvas, int digit, SudokuMark mark, PaintPoint at);
