#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <iterator>
#include <utility>

#include "engine/notation.hpp"
#include "engine/pdn.hpp"
#include "engine/pdn_charset.hpp"
#include "engine/pdn_reader.hpp"
#include "pdn/main_line.hpp"
#include "pdn/parser.hpp"
#include "pdn/variant_tags.hpp"
#include "text.hpp"

namespace crownhead::engine {
namespace {

using pdn::MainLine;
using pdn::Transcript;

/// The first variant's reading in which every move is legal, or else the one that got furthest.
MainLine interpret(const Transcript& transcript, const Variant* assumed,
                   const ShouldStop& should_stop) {
  if (transcript.fault) return {.fault = transcript.fault};
  std::optional<MainLine> furthest;
  std::optional<PdnFault> bad_position;
  const std::vector<const Variant*> tried = candidates(transcript, assumed);
  for (const Variant* variant : tried) {
    try {
      MainLine line = pdn::play_main_line(*variant, start_of(transcript, *variant),
                                          transcript.moves, should_stop);
      if (line.legal_plies == transcript.moves.size()) return line;
      if (!furthest || line.legal_plies > furthest->legal_plies) furthest = std::move(line);
    } catch (const NotationError& error) {
      if (!bad_position) bad_position = {transcript.fen->line, error.why()};
    }
  }
  if (furthest && tried.size() > 1) furthest->fault->guessed = true;
  if (furthest) return *std::move(furthest);
  if (bad_position) return {.fault = bad_position};
  const auto& [value, line] = transcript.game_type ? *transcript.game_type : *transcript.variant;
  const std::string_view tag = transcript.game_type ? "GameType" : "Variant";
  return {.fault = PdnFault{line, explain("pdn-unknown-variant",
                                          "{tag} {text} is not a game that Crownhead plays.", tag,
                                          quote(value))}};
}

std::string in_english(const PdnFault& fault, int game) {
  return "game " + std::to_string(game) + ", line " + std::to_string(fault.line) + ": " +
         fault.why.message +
         (fault.guessed ? " The game names no variant, and fits no other better." : "");
}

}  // namespace

std::optional<std::string_view> PdnGame::tag(std::string_view name) const {
  for (const PdnTag& candidate : tags) {
    if (boost::iequals(candidate.name, name)) return candidate.value;
  }
  return std::nullopt;
}

void read_pdn(std::string_view bytes, const Variant* assumed,
              const std::function<void(PdnGame)>& visit, const ShouldStop& should_stop) {
  if (bytes.size() > pdn_limits::file_bytes) {
    throw NotationError(for_programs("The file is larger than " +
                                     std::to_string(pdn_limits::file_bytes >> 20) +
                                     " MiB. Split it."));
  }
  const std::string text = pdn::to_text(bytes, should_stop);
  StopPoller poller(should_stop);
  pdn::Lexer lexer(text, poller);
  int games = 0;
  while (std::optional<Transcript> transcript = pdn::parse_game(lexer)) {
    ++games;
    MainLine line = interpret(*transcript, assumed, should_stop);
    PdnGame record = std::move(transcript->record);
    if (line.fault) {
      record.error = in_english(*line.fault, games);
      record.fault = std::move(line.fault);
    } else {
      record.game = std::move(line.game);
      record.plies_before =
          transcript->numbering.plies_before().value_or(usual_plies_before(*record.game));
      std::ranges::move(line.notes, std::back_inserter(record.annotations.comments));
      std::ranges::move(transcript->notes, std::back_inserter(record.annotations.comments));
      record.annotations.sort();
      pdn::read_variations(*record.game, transcript->variations, record.annotations, should_stop);
    }
    visit(std::move(record));
  }
  if (games == 0)
    throw NotationError(
        explain("pdn-no-games", "The file holds no game: no line starts with a tag or a move."));
}

}  // namespace crownhead::engine
