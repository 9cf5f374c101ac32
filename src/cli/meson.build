cli_sources = files(
  'batch.c',
  'command.c',
  'output.c',
)

triptych_cli = executable(
  'triptych-cli',
  'main.c',
  cli_sources,
  dependencies: [io_dep, export_dep, gio_unix_dep],
  install: true,
)
