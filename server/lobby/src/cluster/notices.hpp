#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "rooms/peers.hpp"

/// What lobbies tell each other over the bus. A game's topic is its id.
namespace crownhead::lobby::notice {

/// The topic of what concerns no one game.
inline constexpr const char* site_topic = "site";

/// How a game stands at the sender.
struct Here {
  Rev rev;
  Attendance attendance;
  bool asks;  ///< Everyone else who has an audience is to say the same.
};

/// Whether the sender reaches the store. One that does not says so, and those that do answer.
struct Reach {
  bool reaches;
};

using Body =
    std::variant<Here, Reach, news::Said, news::Started, news::QueueChanged, news::PlayerChanged>;

/// One run of one lobby.
using Sender = std::uint64_t;

struct Notice {
  Sender sender;
  Body body;
};

std::string write(const Notice& notice);

/// Reads any text at all. A later release may add kinds of notice, and words at the end of one.
std::optional<Notice> read(const std::string& topic, const std::string& text);

}  // namespace crownhead::lobby::notice
