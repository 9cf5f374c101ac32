#include "cli/sudoku/commands.h"

#include <glib/gi18n-lib.h>

const CliCommand *
sudoku_commands (void)
{
  static const CliCommand commands[] = {
    { "read", N_ ("Print each puzzle’s givens as 81 characters"),
      "triptych-cli sudoku read puzzle.sdk", sudoku_command_read },
    { "scan", N_ ("Read each picture’s givens, entries and doubtful cells"),
      "triptych-cli sudoku scan newspaper.jpg", sudoku_command_scan },
    { "solve", N_ ("Print each puzzle’s solution, if it is the only one"),
      "triptych-cli sudoku solve puzzles.txt", sudoku_command_solve },
    { "count", N_ ("Count each puzzle’s solutions"),
      "triptych-cli sudoku count --limit 100 puzzles.txt", sudoku_command_count },
    { "repair", N_ ("Suggest what a mistyped puzzle was meant to be"),
      "triptych-cli sudoku repair puzzle.txt", sudoku_command_repair },
    { "explain", N_ ("Solve by logic, a line for each step"),
      "triptych-cli sudoku explain --output steps.pdf puzzle.sdk", sudoku_command_explain },
    { "steps", N_ ("List every step that is open in a position"),
      "triptych-cli sudoku steps --techniques x-wing,swordfish position.sdx",
      sudoku_command_steps },
    { "techniques", N_ ("List the techniques with their ids and ratings"),
      "triptych-cli sudoku techniques", sudoku_command_techniques },
    { "rate", N_ ("Print each puzzle’s rating, level and hardest technique"),
      "triptych-cli sudoku rate puzzles.txt", sudoku_command_rate },
    { "generate", N_ ("Make new puzzles of a level"),
      "triptych-cli sudoku generate --level hard --count 12 --answers --output sheet.pdf",
      sudoku_command_generate },
    { NULL },
  };

  return commands;
}
