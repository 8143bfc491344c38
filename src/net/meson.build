net_sources = files(
  'address.c',
  'beacon.c',
  'channel.c',
  'error.c',
  'found-room.c',
  'interfaces.c',
  'json-syntax.c',
  'message.c',
  'names.c',
  'network.c',
  'responder.c',
  'room-finder.c',
  'socket-link.c',
  'sockets.c',
)
net_deps = [game_dep, gio_dep, json_dep]

net_lib = static_library('llk-net', net_sources, c_args: strict_args, dependencies: net_deps)

net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
