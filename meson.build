project(
  'lianliankan',
  'c',
  version: '2.6.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'org.lianliankan.Lianliankan'
cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.54', include_type: 'system')
cairo_dep = dependency('cairo', include_type: 'system')
qrencode_dep = dependency('libqrencode', version: '>= 4.1', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
zlib_dep = dependency('zlib', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
xml_dep = dependency('libxml-2.0', version: '>= 2.9', include_type: 'system')
# These four are loaded on first use, so only their headers are taken.
icu_dep = dependency('icu-i18n', include_type: 'system').partial_dependency(compile_args: true)
archive_dep = dependency('libarchive', version: '>= 3.6', include_type: 'system').partial_dependency(
  compile_args: true,
)
soup_dep = dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system').partial_dependency(
  compile_args: true,
)
pulse_dep = dependency('libpulse-mainloop-glib', include_type: 'system').partial_dependency(
  compile_args: true,
)
m_dep = cc.find_library('m', required: false)

# Debian 12 is the oldest stack we run on; newer API is a compile error.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-Wno-unused-parameter',
  language: 'c',
)

strict_args = cc.get_supported_arguments(
  '-Wconversion',
  '-Werror=implicit-function-declaration',
  '-Wformat=2',
  '-Wimplicit-fallthrough',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

subdir('data')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
