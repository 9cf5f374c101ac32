schema_dirs = [datadir / 'glib-2.0' / 'schemas']
if get_option('debug')
  schema_dirs += schema_build_dir # so that a debugger can start it where it was built
endif
meson.add_devenv({'TRIPTYCH_LOCALE_DIR': locale_build_dir})

configure_file(
  output: 'config.h',
  configuration: {
    'APP_ID': '"@0@"'.format(app_id),
    'APP_VERSION': '"@0@"'.format(meson.project_version()),
    'LOCALE_DIR': '"@0@"'.format(get_option('prefix') / get_option('localedir')),
    'SCHEMA_DIRS': '"@0@"'.format(':'.join(schema_dirs)),
  },
)
src_include = include_directories('.')

# Each layer is a static library. tests/check-layers holds them to what they may use.
subdir('solver')
subdir('vision')
subdir('words')
subdir('io')
subdir('paint')
subdir('export')
subdir('model')
subdir('present')
subdir('view')
subdir('app')
subdir('cli')
