net_sources = files(
  'address.c',
  'attendees.c',
  'beacon.c',
  'browser.c',
  'channel.c',
  'closure.c',
  'door.c',
  'error.c',
  'found-room.c',
  'guest-race.c',
  'guest-room.c',
  'host-room.c',
  'hosted-race.c',
  'http.c',
  'interfaces.c',
  'member.c',
  'message.c',
  'naming.c',
  'network.c',
  'page-link.c',
  'page-play.c',
  'removal.c',
  'responder.c',
  'room-finder.c',
  'room.c',
  'roster.c',
  'secret.c',
  'socket-link.c',
  'sockets.c',
  'ticket.c',
  'web-routes.c',
  'web-server.c',
)
net_deps = [game_dep, gio_dep, json_dep, soup_dep]

net_lib = static_library('llk-net', net_sources, c_args: strict_args, dependencies: net_deps)

net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
