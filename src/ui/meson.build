# Each folder adds its sources, and the templates that lie beside them.
ui_sources = files(
  'announcer.c',
  'application.c',
  'compat.c',
  'content.c',
  'language.c',
  'leaving.c',
  'shell.c',
  'window.c',
)
ui_templates = ['content.ui']

subdir('actions')
subdir('audio')
subdir('backup')
subdir('board')
subdir('dialogs')
subdir('editor')
subdir('exchange')
subdir('ghost')
subdir('input')
subdir('launch')
subdir('map')
subdir('own')
subdir('pages')
subdir('photos')
subdir('race')
subdir('replay')
subdir('room')
subdir('scenery')
subdir('tile-sets')
subdir('widgets')
subdir('words')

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
  dependencies: [net_dep, adwaita_dep, rsvg_dep, pulse_dep, m_dep],
)

ui_dep = declare_dependency(
  link_with: ui_lib,
  sources: [resources, blank_theme[0]],
  dependencies: [net_dep, adwaita_dep, m_dep],
)

game = executable('lianliankan', 'main.c', c_args: strict_args, dependencies: ui_dep, install: true)
