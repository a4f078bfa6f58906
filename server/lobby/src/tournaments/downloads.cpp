#include "tournaments/downloads.hpp"

#include <memory>
#include <utility>
#include <vector>

#include "lookups/pdn_tags.hpp"
#include "room/record.hpp"

namespace crownhead::lobby {
namespace {

/// What a tournament's file says of one game, in place of what the game says of itself.
struct Heading {
  GameId game;
  int round;
  BySeat<std::string> names;
  std::optional<Award> award;
};

/// On any thread. Empty if the game is gone or damaged.
std::string write_entry(const std::string& site, const std::string& title, const Heading& heading,
                        std::span<const std::string> events) try {
  const room::Room room = room::read_room(events);
  engine::PdnTags tags = pdn_tags_of(room, site, title, heading.names);
  tags.round = std::to_string(heading.round);
  // The organiser may have corrected the result.
  if (const auto award = heading.award; award && award != Award::nobody) {
    const engine::PdnTags played = tags;
    tags.drawn = award == Award::draw;
    tags.winner.reset();
    if (!tags.drawn) tags.winner = room.side_of(award == Award::first ? Seat::first : Seat::second);
    if (tags.winner != played.winner || tags.drawn != played.drawn) {
      tags.termination = name_of(Reason::adjudicated);
    }
  }
  return engine::write_pdn(room.game, tags) + '\n';
} catch (const room::Unreadable&) {
  return {};
}

/// One download of a tournament's games. It takes one at a time, so that it holds up nobody else's
/// reads, and what it has gathered counts against its address's memory.
class GamesFile : public std::enable_shared_from_this<GamesFile> {
 public:
  GamesFile(const World& world, Quota& quota, const LiveTournament& live, Lobby::Visitor visitor,
            Lobby::Fetched done)
      : world_(world),
        quota_(quota),
        title_(live.tournament->settings.title),
        visitor_(std::move(visitor)),
        done_(std::move(done)) {
    const auto name = [&](EntrantNumber entrant) {
      return protocol::name_in_file(entrant, live.roster.name_of(entrant));
    };
    for (const auto& [game, round, entrants, award] : live.tournament->pairings) {
      headings_.push_back({game, round, {name(entrants.first), name(entrants.second)}, award});
    }
    hold(headings_.size() * sizeof(Heading));
  }

  void load_next() {
    if (next_ == headings_.size() || visitor_.leaving.stop_requested())
      return finish(std::move(text_));
    if (const auto refusal = quota_.refuse_memory(visitor_.address)) return finish(*refusal);
    world_.games.load(headings_[next_].game, [self = shared_from_this()](auto events) {
      events ? self->write_next(*std::move(events)) : self->finish(cannot_read());
    });
  }

 private:
  void write_next(std::vector<std::string> events) {
    std::size_t bytes = 0;
    for (const std::string& event : events) bytes += sizeof(std::string) + event.size();
    const auto self = shared_from_this();
    auto work = [self, site = world_.site_name, title = title_, heading = headings_[next_++],
                 events = std::move(events)](const engine::ShouldStop&, const Task::Post&) {
      return [self, entry = write_entry(site, title, heading, events)] {
        self->hold(entry.size());
        self->text_ += entry;
        self->load_next();
      };
    };
    // The task is never cancelled, so that finish() is always reached.
    world_.scheduler.submit({.owner = {visitor_.address},
                             .priority = Priority::interactive,
                             .bytes = bytes,
                             .work = std::move(work),
                             .refused = [self](const Refusal& refusal) { self->finish(refusal); }});
  }

  void hold(std::size_t bytes) {
    quota_.hold(visitor_.address, bytes);
    held_ += bytes;
  }

  void finish(std::variant<std::string, Refusal> outcome) {
    quota_.release(visitor_.address, std::exchange(held_, 0));
    if (!visitor_.leaving.stop_requested()) done_(std::move(outcome));
  }

  const World& world_;
  Quota& quota_;
  std::string title_;
  Lobby::Visitor visitor_;
  Lobby::Fetched done_;
  std::vector<Heading> headings_;
  std::size_t next_ = 0;
  std::string text_;
  std::size_t held_ = 0;
};

}  // namespace

void Downloads::submit(const TournamentId& id, const Lobby::Visitor& visitor,
                       const Lobby::Fetched& done, std::function<void(LiveTournament&)> then) {
  if (const auto refusal = quota_.spend_download(visitor.address)) return done(*refusal);
  director_.submit(id, {.then = std::move(then), .refused = done, .address = visitor.address});
}

void Downloads::export_standings(const TournamentId& id, const Lobby::Visitor& visitor,
                                 const Lobby::Fetched& done) {
  submit(id, visitor, done, [this, done](LiveTournament& live) {
    const Sheet& sheet = live.scoreboard.sheet(live.subject(time_.now()));
    std::vector<protocol::StandingsRow> rows;
    rows.reserve(sheet.size());
    for (std::size_t place = 0; place < sheet.size(); ++place) rows.push_back(sheet.row(place));
    done(protocol::write_standings_csv(rows));
  });
}

void Downloads::export_games(const TournamentId& id, const Lobby::Visitor& visitor,
                             const Lobby::Fetched& done) {
  submit(id, visitor, done, [this, visitor, done](const LiveTournament& live) {
    if (const auto refusal = quota_.refuse_memory(visitor.address)) return done(*refusal);
    std::make_shared<GamesFile>(world_, quota_, live, visitor, done)->load_next();
  });
}

}  // namespace crownhead::lobby
