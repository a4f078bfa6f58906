#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "engine/notation.hpp"
#include "engine/pdn_reader.hpp"
#include "pdn/encoding.hpp"
#include "pdn/main_line.hpp"
#include "pdn/parser.hpp"
#include "text.hpp"

namespace crownhead::engine {
namespace {

using pdn::Fault;
using pdn::MainLine;
using pdn::Transcript;

/// The fields of a GameType tag, such as `23,W,8,8,A0,0`. Those left out are empty.
struct GameType {
  std::string number;
  std::string first;
  std::string width;
  std::string height;
  std::string notation;

  explicit GameType(std::string_view text) {
    for (std::string* field : {&number, &first, &width, &height, &notation}) {
      *field = lower_case(trim(take_while(text, [](char c) { return c != ','; })));
      take(text, ",");
    }
  }

  bool describes(const Variant& variant) const {
    const auto fits = [&](const std::string& side) {
      return side.empty() || side == std::to_string(variant.size);
    };
    return variant.game_type && number == std::to_string(*variant.game_type) && fits(width) &&
           fits(height);
  }
};

const Variant* variant_named(std::string_view name) {
  for (const Variant* variant : variants()) {
    if (same_letters(name, variant->id) || same_letters(name, variant->name)) return variant;
  }
  return nullptr;
}

bool uses_letters(const Transcript& transcript) {
  if (!transcript.moves.empty()) return is_letter(transcript.moves.front().text.front());
  // Any file letter but b, which is also a side.
  return transcript.fen &&
         lower_case(transcript.fen->value).find_first_of("acdeg") != std::string::npos;
}

/// Every variant, the most widely recorded first, but all that name squares as this game does
/// before any that do not.
std::vector<const Variant*> guesses(const Transcript& transcript) {
  constexpr std::array<std::string_view, 3> likeliest{"english", "international", "russian"};
  std::vector<const Variant*> all(variants().begin(), variants().end());
  const bool letters = uses_letters(transcript);
  std::ranges::sort(all, {}, [&](const Variant* variant) {
    return std::tuple(letters && !variant->algebraic, std::ranges::find(likeliest, variant->id),
                      std::ranges::find(variants(), variant));
  });
  return all;
}

/// The variants to try, in order. None if the game names one that we do not play.
std::vector<const Variant*> candidates(const Transcript& transcript, const Variant* assumed) {
  const std::string_view name =
      transcript.variant ? std::string_view(transcript.variant->value) : "standard";
  if (const Variant* named = variant_named(name)) return {named};
  if (transcript.game_type) {
    const GameType type(transcript.game_type->value);
    for (const Variant* variant : variants()) {
      if (type.describes(*variant)) return {variant};
    }
    return {};
  }
  if (!same_letters(name, "standard") && !same_letters(name, "from position")) return {};
  return assumed != nullptr ? std::vector{assumed} : guesses(transcript);
}

Position start_of(const Transcript& transcript, const Variant& variant) {
  if (transcript.fen) return read_fen(variant, transcript.fen->value);
  if (transcript.game_type) {
    // Pool is also played with lettered squares, and then White opens.
    const GameType type(transcript.game_type->value);
    if (type.first == "w" && type.notation.starts_with('a'))
      return variant.start().with_turn(Side::white);
  }
  return variant.start();
}

/// The first variant's reading in which every move is legal, or else the one that got furthest.
MainLine interpret(const Transcript& transcript, const Variant* assumed) {
  if (transcript.fault) return {.fault = transcript.fault};
  std::optional<MainLine> furthest;
  std::optional<Fault> bad_position;
  const std::vector<const Variant*> tried = candidates(transcript, assumed);
  for (const Variant* variant : tried) {
    try {
      MainLine line =
          pdn::play_main_line(*variant, start_of(transcript, *variant), transcript.moves);
      if (line.legal_plies == transcript.moves.size()) return line;
      if (!furthest || line.legal_plies > furthest->legal_plies) furthest = std::move(line);
    } catch (const NotationError& error) {
      if (!bad_position) bad_position = {transcript.fen->line, error.what()};
    }
  }
  if (furthest && tried.size() > 1)
    furthest->fault->cause += " The game names no variant, and fits no other better.";
  if (furthest) return *std::move(furthest);
  if (bad_position) return {.fault = bad_position};
  const auto& [value, line] = transcript.game_type ? *transcript.game_type : *transcript.variant;
  const std::string tag = transcript.game_type ? "GameType " : "Variant ";
  return {.fault = Fault{line, tag + quote(value) + " is not a game that Crownhead plays."}};
}

}  // namespace

std::optional<std::string_view> PdnGame::tag(std::string_view name) const {
  for (const PdnTag& candidate : tags) {
    if (same_letters(candidate.name, name)) return candidate.value;
  }
  return std::nullopt;
}

void read_pdn(std::string_view bytes, const Variant* assumed,
              const std::function<void(PdnGame)>& visit) {
  if (bytes.size() > pdn_limits::file_bytes) {
    throw NotationError("The file is larger than " + std::to_string(pdn_limits::file_bytes >> 20) +
                        " MiB. Split it.");
  }
  const std::string text = pdn::decode(bytes);
  pdn::Lexer lexer(text);
  int games = 0;
  while (std::optional<Transcript> transcript = pdn::parse_game(lexer)) {
    ++games;
    MainLine line = interpret(*transcript, assumed);
    PdnGame record = std::move(transcript->record);
    if (line.fault) {
      record.error = "game " + std::to_string(games) + ", line " +
                     std::to_string(line.fault->line) + ": " + line.fault->cause;
    } else {
      record.game = std::move(line.game);
      for (const PdnComment& note : line.notes) {
        record.comments.insert(
            std::ranges::upper_bound(record.comments, note.ply, {}, &PdnComment::ply), note);
      }
    }
    visit(std::move(record));
  }
  if (games == 0)
    throw NotationError("The file holds no game: no line starts with a tag or a move.");
}

}  // namespace crownhead::engine
