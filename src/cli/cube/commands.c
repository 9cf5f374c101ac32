#include "cli/cube/commands.h"

#include <glib/gi18n-lib.h>

const CliCommand *
cube_commands (void)
{
  static const CliCommand commands[] = {
    { "read", N_ ("Print each cube as 54 letters"), "echo \"R U R' U'\" | triptych-cli cube read",
      cube_command_read },
    { "repair", N_ ("Print the likeliest repairs of each cube that cannot be solved"),
      "triptych-cli cube repair cube.txt", cube_command_repair },
    { "solve", N_ ("Print the moves that solve each cube"),
      "triptych-cli cube scramble --count 5 | triptych-cli cube solve --max-moves 20",
      cube_command_solve },
    { "explain", N_ ("Explain the solution of each cube, step by step"),
      "triptych-cli cube scramble | triptych-cli cube explain --method layers --output steps.pdf",
      cube_command_explain },
    { "scramble", N_ ("Print moves that lead to a uniformly random state"),
      "triptych-cli cube scramble --count 5 --seed 1", cube_command_scramble },
    { "scan", N_ ("Read a cube from six photos, of U, R, F, D, L and B"),
      "triptych-cli cube scan u.jpg r.jpg f.jpg d.jpg l.jpg b.jpg", cube_command_scan },
    { NULL },
  };

  return commands;
}
