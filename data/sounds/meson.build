synthesise = executable(
  'synthesise',
  'synthesise.c',
  c_args: strict_args,
  dependencies: meson.get_compiler('c', native: true).find_library('m', required: false),
  native: true,
)

sound_names = ['select', 'refusal', 'shuffle', 'low-time', 'win', 'loss', 'wrong', 'not-yet']
sound_names += ['held', 'ice', 'cloud', 'key', 'padlock', 'firecracker', 'fizzle']
sound_names += ['compass', 'bomb', 'shield', 'mirror', 'obstacle', 'blindfold', 'item-earned']
sound_names += ['attack-warning', 'attack-blocked', 'count', 'go']
sound_names += ['lead-taken', 'lead-lost', 'rival-close']
sound_names += ['long-combo', 'third-star', 'chapter', 'finale']
foreach step : range(1, 9)
  sound_names += 'match-@0@'.format(step)
endforeach

sounds = []
foreach name : sound_names
  sounds += custom_target(output: name + '.wav', command: [synthesise, name, '@OUTPUT@'])
endforeach

resources += gnome.compile_resources(
  'llk-sounds',
  'sounds.gresource.xml',
  source_dir: meson.current_build_dir(),
  dependencies: sounds,
)
