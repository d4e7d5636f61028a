project('pipcurve', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'buildtype=release', 'warning_level=2'],
)

app_id = 'io.github.pipcurve.Pipcurve'
datadir = get_option('prefix') / get_option('datadir')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
sourceview = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')
gmp = dependency('gmp', version: '>= 6.2')
mpfr = dependency('mpfr', version: '>= 4.1')
libm = cc.find_library('m', required: false)
cairo = [
  dependency('pangocairo', include_type: 'system'),
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
]

if cc.sizeof('long') < 8
  error('Pipcurve needs a long of 64 bits, since it passes sums to GMP in one.')
endif
if cc.compute_int('LDBL_MANT_DIG', prefix: '#include <float.h>') < 64
  error('Pipcurve needs a long double with 64 bits of precision, since it holds sums in one.')
endif

# Lets one x86-64 binary use fused multiply-add where the processor has it.
has_target_clones = cc.links('''
  __attribute__ ((target_clones ("fma", "default"))) static int f (void) { return 0; }
  int main (void) { return f (); }
''', args: '-Werror', name: 'target_clones')

add_project_arguments(
  # Double-double arithmetic depends on every rounding happening as written.
  '-ffp-contract=off',
  '-fno-fast-math',
  '-D_GNU_SOURCE',
  '-DHAVE_TARGET_CLONES=@0@'.format(has_target_clones.to_int()),
  '-DPC_APP_ID="@0@"'.format(app_id),
  '-DPC_VERSION="@0@"'.format(meson.project_version()),
  '-DPC_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DPC_SCHEMA_DIR="@0@"'.format(datadir / 'glib-2.0' / 'schemas'),
  '-DGETTEXT_PACKAGE="pipcurve"',
  '-DG_LOG_DOMAIN="Pipcurve"',
  # One source builds without warnings on these versions and on every later one.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGTK_SOURCE_VERSION_MIN_REQUIRED=GTK_SOURCE_VERSION_5_6',
  '-DGTK_SOURCE_VERSION_MAX_ALLOWED=GTK_SOURCE_VERSION_5_6',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wno-format-nonliteral',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

subdir('data')
subdir('po')
subdir('src')

cli = executable('pipcurve-cli', 'src/cli/main.c', dependencies: cli_layer, install: true)
app = executable('pipcurve', 'src/ui/main.c', dependencies: ui_layer, install: true)

if get_option('tests')
  subdir('tests')
endif
