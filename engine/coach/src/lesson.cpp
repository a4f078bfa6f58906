#include "lesson.hpp"

#include <algorithm>

#include "coach/line.hpp"

namespace crownhead::engine {
namespace {

/// What happens later than this is too far from the move to be laid at its door.
constexpr std::size_t horizon = 12;
/// How much is shown of a line that has no point to make.
constexpr std::size_t glimpse = 4;

struct Point {
  Lesson lesson;
  std::size_t length;  ///< Of the line that makes it.
};

/// The better line and the played one, side by side.
struct Comparison {
  Side mover;
  Line better;
  Line played;
  bool allows_win;
  bool misses_win;

  std::optional<Point> win(std::size_t within) const {
    if (allows_win && played.wins(other(mover)) && played.size() <= within) {
      return Point{Lesson::allowed_win, played.size()};
    }
    if (misses_win && better.wins(mover) && better.size() <= within) {
      return Point{Lesson::missed_win, better.size()};
    }
    return std::nullopt;
  }

  std::optional<Point> pieces() const {
    const Side opponent = other(mover);
    const int lost = played.gain(opponent, horizon) - better.gain(opponent, horizon);
    const int missed = better.gain(mover, horizon) - played.gain(mover, horizon);
    if (lost > 0 && lost >= missed) {
      const std::size_t length = *played.until_gain(opponent, horizon);
      const bool gives = played.last_trade(opponent, length).gives > 0;
      return Point{gives ? Lesson::allowed_shot : Lesson::lost_piece, length};
    }
    if (missed > 0) return Point{Lesson::missed_shot, *better.until_gain(mover, horizon)};
    return std::nullopt;
  }

  std::optional<Point> king() const {
    const std::optional<std::size_t> length = played.until_king(other(mover), horizon);
    if (!length || better.until_king(other(mover), horizon)) return std::nullopt;
    return Point{Lesson::allowed_crowning, *length};
  }

  /// A near win, else whichever comes first of pieces and a king, else a far win.
  Point point() const {
    if (const std::optional<Point> near = win(horizon)) return *near;
    const std::optional<Point> taken = pieces();
    const std::optional<Point> crowned = king();
    if (crowned && (!taken || crowned->length < taken->length)) return *crowned;
    if (taken) return *taken;
    return win(played.size() + better.size())
        .value_or(Point{Lesson::lost_ground, played.until_quiet(glimpse)});
  }
};

std::vector<Move> part(std::span<const Move> line, std::size_t from, std::size_t to) {
  const auto moves = line.subspan(from, to - from);
  return {moves.begin(), moves.end()};
}

}  // namespace

Mistake explain(const Game& game, const PrincipalVariation& better,
                const PrincipalVariation& played) {
  const Side mover = game.position().turn();
  const Comparison lines{mover, Line(game, better.line), Line(game, played.line),
                         played.score <= -decisive_score, better.score >= decisive_score};
  const auto [lesson, length] = lines.point();
  const bool missed = lesson == Lesson::missed_shot || lesson == Lesson::missed_win;
  const Trade trade = missed ? lines.better.last_trade(mover, length)
                             : lines.played.last_trade(other(mover), length);
  return {.ply = game.played().size(),
          .lesson = lesson,
          .gives = trade.gives,
          .takes = trade.takes,
          .better = part(better.line, 0, missed ? length : lines.better.until_quiet(glimpse)),
          .punishment = part(played.line, 1, missed ? lines.played.until_quiet(glimpse) : length)};
}

std::string_view name_of(Lesson lesson) {
  switch (lesson) {
    case Lesson::allowed_shot: return "allowed-shot";
    case Lesson::lost_piece: return "lost-piece";
    case Lesson::allowed_crowning: return "allowed-crowning";
    case Lesson::allowed_win: return "allowed-win";
    case Lesson::missed_shot: return "missed-shot";
    case Lesson::missed_win: return "missed-win";
    case Lesson::lost_ground: return "lost-ground";
  }
  return {};
}

}  // namespace crownhead::engine
