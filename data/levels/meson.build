# The files to compile in are taken from the index, so that a level is listed in one place only.
level_entries = []
foreach line : import('fs').read('journey.ini').split('\n')
  if line.startswith('[Level ')
    level_entries += '<file>@0@.llk</file>'.format(line.split(']')[0].split(' ')[1])
  endif
endforeach

# levels.c registers it by a call: a constructor alone would be dropped from a static library.
journey_resources = gnome.compile_resources(
  'journey-resources',
  configure_file(
    input: 'journey.gresource.template',
    output: 'journey.gresource.xml',
    configuration: {'LEVELS': '\n    '.join(level_entries)},
  ),
  c_name: 'llk_journey',
  extra_args: '--manual-register',
  source_dir: meson.current_source_dir(),
)
