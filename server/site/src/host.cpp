#include "site/host.hpp"

#include <nlohmann/json.hpp>

namespace crownhead::site {

std::string write_about(const Host& host) {
  const Retention& kept = host.retention;
  nlohmann::json about{{"text", host.about},
                       {"invitationDays", kept.invitations.count()},
                       {"idlePlayerDays", kept.idle_players.count()}};
  if (kept.finished) about["finishedDays"] = kept.finished->count();
  if (kept.abandoned) about["abandonedDays"] = kept.abandoned->count();
  if (kept.backups) about["backups"] = *kept.backups;
  return about.dump();
}

}  // namespace crownhead::site
