schema_dirs = [datadir / 'glib-2.0' / 'schemas']
module_dir = get_option('prefix') / get_option('libdir') / 'triptych'
module_build_dir = meson.current_build_dir() / 'io'
module_dirs = [module_dir]
if get_option('debug') # so that a debugger can start it where it was built
  schema_dirs += schema_build_dir
  module_dirs += module_build_dir
endif
meson.add_devenv({'TRIPTYCH_LOCALE_DIR': locale_build_dir, 'TRIPTYCH_MODULE_DIR': module_build_dir})

configure_file(
  output: 'config.h',
  configuration: {
    'APP_ID': '"@0@"'.format(app_id),
    'APP_VERSION': '"@0@"'.format(meson.project_version()),
    'CAMERA_MODULE_DIRS': '"@0@"'.format(gstreamer_dep.found() ? ':'.join(module_dirs) : ''),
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
