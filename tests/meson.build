# The locales that tests switch to, so that the machine need not have them.
locales = []
foreach name : ['de_DE.UTF-8', 'el_GR.UTF-8', 'en_IN.UTF-8', 'en_US.UTF-8', 'fr_FR.ISO-8859-1']
  locales += custom_target(
    output: name,
    command: [find_program('localedef'), '-i', name.split('.')[0], '-f', name.split('.')[1], '@OUTPUT@'],
    build_by_default: true,
  )
endforeach

test_environment = environment({
  'PIPCURVE_BUILD': meson.project_build_root(),
  'PIPCURVE_SOURCE': meson.project_source_root(),
  'LOCPATH': meson.current_build_dir(),
  'LC_ALL': 'C',
  'LANGUAGE': '',
  'G_SLICE': 'always-malloc',
  'GDK_BACKEND': 'x11',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'GTK_USE_PORTAL': '0',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'XDG_CONFIG_HOME': meson.current_build_dir() / 'home',
  'XDG_DATA_HOME': meson.current_build_dir() / 'home',
  'ADW_DISABLE_PORTAL': '1',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
if gtk.version().version_compare('>= 4.16')
  test_environment.set('GDK_DISABLE', 'gl')
else
  test_environment.set('GDK_DEBUG', 'gl-disable')
endif

support = declare_dependency(
  dependencies: model_layer,
  include_directories: '.',
  link_with: static_library('support', 'support/expect.c', 'support/random-roll.c', 'support/shell.c',
    dependencies: model_layer),
)
driver = declare_dependency(
  dependencies: [support, ui_layer],
  link_with: static_library('driver', 'ui/driver.c', dependencies: [support, gtk, adwaita, sourceview]),
)

# GTK's own file dialog leaks, so the sanitizers get a stand-in and can hold the rest to no leaks.
dialog = get_option('b_sanitize') == 'none' ? 'ui/real-dialog.c' : 'ui/fake-dialog.c'

foreach name : [
  'anydice/anydice',
  'base/format',
  'chart/chart',
  'cli/cli',
  'cli/manual',
  'cli/sections',
  'engine/engine',
  'export/export',
  'learn/check',
  'learn/learn',
  'learn/printouts',
  'methods/huge',
  'methods/methods',
  'model/examples',
  'model/model',
  'notation/cases',
  'notation/definitions',
  'notation/document',
  'notation/notation',
  'report/columns',
  'report/sweeps',
  'evaluate/exploding',
  'evaluate/games',
  'evaluate/large',
  'evaluate/noise',
  'evaluate/pools',
  'evaluate/rolls',
  'ui/compare',
  'ui/desktop',
  'ui/drafts',
  'ui/editor',
  'ui/explore',
  'ui/keeping',
  'ui/learn',
  'ui/pointer',
  'ui/printing',
  'ui/programs',
  'ui/stress',
  'ui/sweeps',
]
  in_window = name.startswith('ui/')
  dialogs = in_window ? [dialog] : []
  if name in ['ui/editor', 'ui/keeping', 'ui/programs', 'ui/stress', 'ui/sweeps']
    dialogs = ['ui/fake-dialog.c']
  endif
  test(name,
    executable(name.underscorify(), name + '.c', dialogs,
      dependencies: in_window ? driver : support,
      link_args: name == 'ui/printing' ? ['-Wl,--wrap=gtk_print_operation_run'] : [],
    ),
    depends: [app, cli, locales, schemas],
    env: test_environment,
    is_parallel: not in_window,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

test('layers', find_program('layers.sh'), protocol: 'tap')
test('translations', find_program('translations.sh'), protocol: 'tap', timeout: 120)

executable('screenshots', 'ui/screenshots.c', dependencies: driver)
subdir('bench')
subdir('data')

# Without libFuzzer to link it to, each target is still compiled, so that it cannot fall behind.
foreach name, layer : { 'notation': notation_layer, 'anydice': anydice_layer }
  if get_option('fuzz')
    executable('fuzz-' + name, 'fuzz' / name + '.c', dependencies: layer, link_args: '-fsanitize=fuzzer')
  else
    static_library('fuzz-' + name, 'fuzz' / name + '.c', dependencies: layer)
  endif
endforeach
