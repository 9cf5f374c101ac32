cli_sources = files(
  'batch.c',
  'command.c',
  'cube/commands.c',
  'cube/input.c',
  'cube/read.c',
  'cube/repair.c',
  'cube/scan.c',
  'cube/scramble.c',
  'cube/solve.c',
  'lesson.c',
  'output.c',
  'sudoku/commands.c',
  'sudoku/explain.c',
  'sudoku/generate.c',
  'sudoku/repair.c',
  'sudoku/run.c',
  'sudoku/scan.c',
  'sudoku/solve.c',
  'tromino/commands.c',
)

triptych_cli = executable(
  'triptych-cli',
  'main.c',
  cli_sources,
  dependencies: [present_dep, gio_unix_dep],
  install: true,
)
