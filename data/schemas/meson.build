schemas = files(
  'app.triptych.Triptych.cube.gschema.xml',
  'app.triptych.Triptych.gschema.xml',
  'app.triptych.Triptych.sudoku.gschema.xml',
)

install_data(schemas, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schemas)
schema_build_dir = meson.current_build_dir()
