#include "net/error.h"

G_DEFINE_QUARK(llk_net_error, llk_net_error)
