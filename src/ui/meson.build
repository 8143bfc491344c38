# Each folder adds its sources, and the templates that lie beside them.
ui_sources = []
ui_templates = []

# The floors, from the bottom. A folder includes only those before it, as build-aux/lint checks.
subdir('kit')
subdir('audio')
subdir('art')
subdir('board')
subdir('widgets')
subdir('shell')

subdir('backup')
subdir('calendar')
subdir('dialogs')
subdir('editor')
subdir('free-play')
subdir('map')
subdir('photos')
subdir('play')
subdir('records')
subdir('replay')
subdir('words')
subdir('report')
subdir('race')
subdir('ghost')
subdir('room')
subdir('own')
subdir('side')
subdir('web')

subdir('app')

template_entries = ''
foreach template : ui_templates
  template_entries += '<file>@0@</file>'.format(template)
endforeach

resources += gnome.compile_resources(
  'llk-templates',
  configure_file(
    input: 'templates.gresource.xml.in',
    output: 'templates.gresource.xml',
    configuration: {'FILES': template_entries},
  ),
)

ui_lib = static_library(
  'llk-ui',
  ui_sources,
  blank_theme[1],
  c_args: strict_args,
  dependencies: [net_dep, adwaita_dep, rsvg_dep, pulse_dep, qrencode_dep, m_dep],
)

ui_dep = declare_dependency(
  link_with: ui_lib,
  sources: [resources, blank_theme[0]],
  dependencies: [net_dep, adwaita_dep, m_dep],
)

game = executable(
  'lianliankan',
  'app/main.c',
  c_args: strict_args,
  dependencies: ui_dep,
  install: true,
)
