#pragma once

#include "net/observer.hpp"
#include "net/settings.hpp"
#include "site/http.hpp"

namespace crownhead::net {

/// The answer to a request that is past a limit, which it names.
site::Response refusal_for(DropReason reason, const Settings& settings);

}  // namespace crownhead::net
