support_sources = files(
  'support/cli.c',
  'support/cube/camera.c',
  'support/cube/groups.c',
  'support/cube/model.c',
  'support/cube/samples.c',
  'support/cube/scrambled.c',
  'support/data.c',
  'support/hand.c',
  'support/loop.c',
  'support/measure.c',
  'support/scratch.c',
  'support/sudoku/commands.c',
  'support/sudoku/grids.c',
  'support/sudoku/model.c',
  'support/sudoku/picture.c',
  'support/sudoku/proof-links.c',
  'support/sudoku/proof.c',
  'support/sudoku/samples.c',
  'support/tromino/check.c',
)

# A test's first folder is its suite, and decides which layers it links with.
tests = [
  'app/test-session',
  'cli/cube/test-commands',
  'cli/sudoku/test-commands',
  'cli/sudoku/test-scan',
  'cli/test-output',
  'cli/tromino/test-commands',
  'e2e/cube/test-page',
  'e2e/cube/test-photos',
  'e2e/sudoku/test-page',
  'e2e/test-keeping',
  'e2e/test-layouts',
  'e2e/test-lessons',
  'e2e/test-monkey',
  'e2e/test-narrow',
  'e2e/test-orca',
  'e2e/test-pictures',
  'e2e/test-window',
  'e2e/tromino/test-page',
  'export/sudoku/test-worksheet',
  'export/test-book',
  'export/tromino/test-paper',
  'io/cube/test-large-table',
  'io/cube/test-move-text',
  'io/cube/test-photo-load',
  'io/cube/test-reader',
  'io/cube/test-table-cache',
  'io/sudoku/test-collection',
  'io/sudoku/test-reader',
  'io/test-document',
  'io/test-files',
  'io/test-forms',
  'io/test-line-reader',
  'io/tromino/test-reading',
  'model/cube/test-collector',
  'model/cube/test-draft',
  'model/cube/test-model',
  'model/cube/test-photos',
  'model/cube/test-practice',
  'model/cube/test-proving',
  'model/sudoku/test-documents',
  'model/sudoku/test-entering',
  'model/sudoku/test-explaining',
  'model/sudoku/test-marking',
  'model/sudoku/test-opening',
  'model/sudoku/test-playing',
  'model/sudoku/test-watching',
  'model/sudoku/test-review',
  'model/test-documents',
  'model/test-playback',
  'model/test-puzzle-model',
  'model/test-worker',
  'model/tromino/test-document',
  'model/tromino/test-model',
  'paint/cube/test-board',
  'paint/cube/test-photo',
  'paint/cube/test-stage-bar',
  'paint/sudoku/test-painter',
  'paint/tromino/test-board',
  'present/test-search-lessons',
  'present/test-lesson',
  'solver/cube/test-bidirectional',
  'solver/cube/test-check',
  'solver/cube/test-core',
  'solver/cube/test-formulas',
  'solver/cube/test-human-methods',
  'solver/cube/test-lost',
  'solver/cube/test-optimal',
  'solver/cube/test-repair',
  'solver/cube/test-scan',
  'solver/cube/test-table',
  'solver/cube/test-thistlethwaite',
  'solver/cube/test-two-phase',
  'solver/sudoku/test-backtrack',
  'solver/sudoku/test-diagnosis',
  'solver/sudoku/test-explain',
  'solver/sudoku/test-generate',
  'solver/sudoku/test-library',
  'solver/sudoku/test-lists',
  'solver/sudoku/test-marks',
  'solver/sudoku/test-solve',
  'solver/sudoku/test-techniques',
  'solver/tromino/test-attempt',
  'solver/tromino/test-rectangle',
  'solver/tromino/test-recursion',
  'view/cube/test-compare-dialog',
  'vision/cube/test-finder',
  'vision/cube/test-light',
  'vision/sudoku/test-live',
  'vision/sudoku/test-rule',
  'vision/sudoku/test-scan',
  'vision/test-steady',
  'words/cube/test-diagnosis',
  'words/cube/test-course',
  'words/cube/test-steps',
  'words/cube/test-too-far',
  'words/sudoku/test-diagnosis',
  'words/sudoku/test-steps',
  'words/test-list',
  'words/tromino/test-listing',
  'words/tromino/test-sentences',
]
if gstreamer_dep.found()
  tests += ['e2e/test-camera', 'io/test-camera']
endif

benchmarks = [
  'bench/bench-camera',
  'bench/bench-cube-frame',
  'bench/bench-cube-human',
  'bench/bench-cube-optimal',
  'bench/bench-cube-photos',
  'bench/bench-cube-search',
  'bench/bench-sudoku-backtrack',
  'bench/bench-slides',
  'bench/bench-sudoku-files',
  'bench/bench-sudoku-logic',
  'bench/bench-sudoku-pictures',
  'bench/bench-sudoku-repair',
  'bench/bench-sudoku-solve',
  'bench/bench-tromino',
  'bench/bench-window',
]

fuzz_targets = [
  'fuzz/fuzz-cube-moves',
  'fuzz/fuzz-cube-text',
  'fuzz/fuzz-document',
  'fuzz/fuzz-face-finder',
  'fuzz/fuzz-lesson',
  'fuzz/fuzz-sudoku-picture',
  'fuzz/fuzz-sudoku-text',
  'fuzz/fuzz-table-cache',
  'fuzz/fuzz-tromino-text',
]

cache_dir = meson.current_build_dir() / 'cache'
test_env = environment({
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_build_dir,
  'LANGUAGE': 'en',
  'LC_ALL': 'C.UTF-8',
  'TRIPTYCH_CAMERAS': '', # so that no test switches a real one on
  'TRIPTYCH_LOCALE_DIR': locale_build_dir,
  'TRIPTYCH_MODULE_DIR': module_build_dir,
  'XDG_CACHE_HOME': cache_dir,
})

support_uses = [io_dep, export_dep]
support_dep = declare_dependency(
  link_with: static_library(
    'support',
    support_sources,
    c_args: '-DTEST_SOURCE_DIR="@0@"'.format(meson.current_source_dir()),
    dependencies: support_uses,
  ),
  dependencies: support_uses,
  include_directories: include_directories('.'),
)

driver_dep = declare_dependency(
  link_with: static_library('driver', 'e2e/atspi.c', 'e2e/driver.c', dependencies: gio_dep),
)

on_display = find_program('../build-aux/on-display')
suite_layers = {'view': view_dep, 'app': app_dep, 'e2e': driver_dep}
own_uses = {'io/test-camera': gstreamer_dep}
suite_needs = {
  'cli': triptych_cli,
  'present': [triptych_cli, translations[0]],
  'view': compiled_schemas,
  'app': compiled_schemas,
  'e2e': [triptych, camera_module],
  'io': camera_module,
}

foreach path : tests
  suite = path.split('/')[0]
  name = path.replace('/test-', '/').replace('/', '-')
  program = executable(
    'test-' + name,
    path + '.c',
    dependencies: [support_dep, suite_layers.get(suite, present_dep), own_uses.get(path, [])],
  )
  needs_display = suite in suite_layers
  test(
    name,
    needs_display ? on_display : program,
    args: needs_display ? program : [],
    depends: suite_needs.get(suite, []),
    suite: suite,
    env: test_env,
    priority: needs_display ? 1 : 0,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

bare_window = executable('bare-window', 'bench/bare-window.c', dependencies: [gtk_dep, adwaita_dep])

foreach path : benchmarks
  name = path.split('/')[-1]
  program = executable(name, path + '.c', dependencies: [support_dep, present_dep, driver_dep])
  needs_display = name == 'bench-window'
  benchmark(
    name,
    needs_display ? on_display : program,
    args: needs_display ? program : [],
    depends: [triptych, triptych_cli, bare_window],
    # Without the allocator's debugging aids, which users do not run with.
    env: {
      'GSETTINGS_SCHEMA_DIR': schema_build_dir,
      'LANGUAGE': 'en',
      'MALLOC_PERTURB_': '0',
      'XDG_CACHE_HOME': cache_dir,
      'XDG_DATA_DIRS': uninstalled_data_dirs,
    },
    timeout: 1800,
    verbose: true,
  )
endforeach

foreach path : fuzz_targets
  name = path.split('/')[-1]
  program = executable(
    name,
    path + '.c',
    get_option('fuzzers') ? [] : 'fuzz/replay.c',
    link_args: get_option('fuzzers') ? '-fsanitize=fuzzer' : [],
    dependencies: [support_dep, present_dep],
  )
  if not get_option('fuzzers')
    test(
      name,
      program,
      args: meson.current_source_dir() / 'fuzz' / 'seeds' / name.replace('fuzz-', ''),
      suite: 'fuzz',
      env: test_env,
    )
  endif
endforeach

test('layers', find_program('check-layers'), args: meson.project_source_root() / 'src', suite: 'data')

test(
  'installed-data',
  find_program('check-installed-data'),
  args: [meson.project_build_root() / 'data', meson.project_source_root() / 'data'],
  depends: [desktop_file, metainfo_file, mime_file],
  suite: 'data',
  env: test_env,
)

add_test_setup(
  'sanitized',
  env: {
    # Up to GCC 13, the leak check can crash on the thread-local data of a loaded plugin.
    'ASAN_OPTIONS': 'abort_on_error=1:intercept_tls_get_addr=0',
    # GIO leaks its record of some of the system's modules, and no test needs one.
    'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.project_source_root() / 'build-aux/leaks.supp',
    'UBSAN_OPTIONS': 'print_stacktrace=1:abort_on_error=1',
  },
  timeout_multiplier: 3,
)
