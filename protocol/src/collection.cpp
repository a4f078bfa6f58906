#include "protocol/collection.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "engine/notation.hpp"
#include "engine/pdn_reader.hpp"
#include "view_writer.hpp"

namespace crownhead::protocol {
namespace {

/// Ends the reading from inside.
struct GivenUp : std::runtime_error {
  GivenUp(Code why, const std::string& message) : std::runtime_error(message), code(why) {}

  Code code;
};

/// Called between games and between moves, so the answer never grows far past its limit.
void check_limits(const JsonWriter& json, const engine::ShouldStop& should_stop) {
  if (should_stop()) throw engine::Stopped();
  if (json.size() > most_answer_bytes) {
    throw GivenUp{Code::bad_message,
                  fmt::format("The file's games come to more than {} MB. Split it.",
                              most_answer_bytes >> 20)};
  }
}

void write_result(JsonWriter& json, const engine::PdnGame& game) {
  const std::string_view result = game.tag("Result").value_or(game.result);
  if (!result.empty()) json.field("result", Prose{result});
}

void write_entry(JsonWriter& json, const engine::PdnGame& game) {
  for (const std::string_view name : {"white", "black", "event", "date"}) {
    if (const auto value = game.tag(name)) json.field(name, Prose{*value});
  }
  write_result(json, game);
  if (game.game) {
    json.field("variant", game.game->variant().id).field("plies", game.game->played().size());
  } else {
    json.field("error", Prose{game.error});
  }
}

void write_line(JsonWriter& json, const engine::Game& line, const engine::ShouldStop& should_stop) {
  const engine::Variant& variant = line.variant();
  engine::Position position = line.start();
  const View view{variant, position.turn()};
  json.field("variant", variant.id).field("fen", engine::write_fen(variant, position));
  write_board(json, view, position);
  json.key("moves").list(line.played(), [&](const engine::Move& move) {
    check_limits(json, should_stop);
    position = position.after(move);
    json.object([&] {
      write_route(json, view, move);
      json.field("name", engine::write_move(variant, move))
          .field("fen", engine::write_fen(variant, position));
    });
  });
}

void write_whole(JsonWriter& json, const engine::PdnGame& game,
                 const engine::ShouldStop& should_stop) {
  json.key("tags").list(game.tags, [&](const engine::PdnTag& tag) {
    json.list([&] {
      json.value(Prose{tag.name});
      json.value(Prose{tag.value});
    });
  });
  write_result(json, game);
  write_line(json, *game.game, should_stop);
  json.key("comments").list(game.comments, [&](const engine::PdnComment& comment) {
    json.object([&] { json.field("ply", comment.ply).field("text", Prose{comment.text}); });
  });
}

std::string read_and_write(const Upload& upload, const engine::ShouldStop& should_stop) {
  JsonWriter json;
  std::size_t count = 0;
  engine::PdnGame chosen;
  const auto take = [&](engine::PdnGame game) {
    check_limits(json, should_stop);
    if (++count > most_games_in_file) {
      throw GivenUp{Code::bad_message,
                    fmt::format("The file holds more than {} games.", most_games_in_file)};
    }
    json.object([&] { write_entry(json, game); });
    if (count == upload.chosen) chosen = std::move(game);
  };
  json.key("games").list(
      [&] { engine::read_pdn(upload.bytes, upload.assumed, take, should_stop); });

  if (upload.chosen > count) {
    throw GivenUp{Code::bad_message, fmt::format("The file ends at game {}.", count)};
  }
  if (chosen.game) {
    json.key("game").object(
        [&] { write_whole(json.field("number", upload.chosen), chosen, should_stop); });
  }
  check_limits(json, should_stop);
  return std::move(json).finish();
}

}  // namespace

std::variant<std::string, Refusal> write_collection(const Upload& upload,
                                                    const engine::ShouldStop& should_stop) {
  try {
    return read_and_write(upload, should_stop);
  } catch (const GivenUp& error) {
    return Refusal{error.code, error.what()};
  } catch (const engine::Stopped&) {
    return Refusal{Code::unavailable, "The file took too long to read."};
  } catch (const engine::NotationError& error) {
    return Refusal{Code::bad_message, error.what()};
  }
}

}  // namespace crownhead::protocol
