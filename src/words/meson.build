words_sources = files(
  'cube/comparison.c',
  'cube/diagnosis.c',
  'cube/methods.c',
  'cube/moves.c',
  'cube/names.c',
  'cube/scan.c',
  'cube/step-cfop.c',
  'cube/step-layers.c',
  'cube/step-search.c',
  'cube/steps.c',
  'cube/too-far.c',
  'list.c',
  'sudoku/chains.c',
  'sudoku/diagnosis.c',
  'sudoku/hint.c',
  'sudoku/patterns.c',
  'sudoku/phrases.c',
  'sudoku/placements.c',
  'sudoku/step.c',
  'sudoku/techniques.c',
  'sudoku/uniqueness.c',
  'tromino/attempt.c',
  'tromino/names.c',
  'tromino/program.c',
  'tromino/step.c',
)

words_uses = [solver_dep]
words_dep = declare_dependency(
  link_with: static_library(
    'words',
    words_sources,
    dependencies: words_uses,
    include_directories: src_include,
  ),
  dependencies: words_uses,
  include_directories: src_include,
)
