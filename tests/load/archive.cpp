#include "archive.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <stdexcept>
#include <utility>

#include "../server/support/mailbox.hpp"
#include "base/secrets.hpp"
#include "room/due.hpp"
#include "room/record.hpp"
#include "sqlite/directory.hpp"
#include "store/sqlite_store.hpp"

namespace crownhead::load {
namespace {

constexpr std::size_t most_known = 10'000;

/// Games are written side by side and in pieces, so that each is scattered over the log as on a
/// busy server. There the pieces are single moves, which would take far longer to write.
constexpr std::size_t side_by_side = 1000;
constexpr std::size_t events_a_piece = 8;

/// SplitMix64, which unlike the standard engines is well mixed from any seed and free to seed.
lobby::Random random_from(std::uint64_t seed) {
  return [state = seed << 8]() mutable {
    std::uint64_t bits = ++state * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  };
}

room::Event creation(const Script& script, BySeat<PlayerId> players, Date date) {
  const engine::Game& game = script.game;
  return {{},
          room::event::Created{
              {Mode::friendly, &game.variant(), game.start()}, std::move(players), date}};
}

/// A script as it is stored. Only its first event differs from game to game.
struct Record {
  std::vector<std::string> events;
  std::string card;
};

Record record_of(const Script& script) {
  room::Events events{creation(script, {"a", "b"}, {})};
  Time at{std::chrono::days{100}};
  for (const engine::Move& move : script.game.played()) {
    events.push_back({at += Duration{2345}, room::event::Moved{move}});
  }
  events.push_back(room::settle(room::replay(events), {.now = at}).front());
  Record record{.card = room::write_card(room::card_of(room::replay(events)))};
  for (const room::Event& event : events) record.events.push_back(room::write_event(event));
  return record;
}

/// The piece of a whole game that begins at its event `from`.
ports::Append piece_of(const ports::Append& whole, const Record& record, std::size_t from) {
  const std::size_t to = std::min(from + events_a_piece, record.events.size());
  const auto events = std::span{record.events}.subspan(from, to - from);
  ports::Append piece{
      whole.game, static_cast<Rev>(from), {events.begin(), events.end()}, whole.summary};
  if (from == 0) piece.events.front() = whole.events.front();
  if (to == record.events.size()) piece.summary.status = Status::over;
  return piece;
}

/// Repeats the last `count` games so many `times`, in a tenth of the time that storing them takes.
void add_copies(const std::filesystem::path& folder, std::size_t count, std::size_t times) {
  using store::sqlite::Connection;
  Connection database{store::sqlite::database_in(folder), Connection::Access::write};
  database.execute(
      "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -400000");
  const auto games = static_cast<std::int64_t>(count);
  database.run(
      "CREATE TEMP TABLE model AS SELECT * FROM (SELECT * FROM games ORDER BY number DESC LIMIT "
      "$1) "
      "ORDER BY number",
      games);
  database.execute(R"sql(
    CREATE TEMP TABLE log AS SELECT * FROM events
    WHERE number > (SELECT max(number) FROM events) - (SELECT sum(rev) FROM model))sql");
  const std::int64_t events = database.integer("SELECT count(*) FROM log");
  database.transact([&] {
    for (std::int64_t copy = 1; std::cmp_less_equal(copy, times); ++copy) {
      database.run("INSERT INTO events SELECT number + $1, game + $2, previous + $1, body FROM log",
                   copy * events, copy * games);
      database.run(R"sql(
        INSERT INTO games (number, id, rev, last_event, created, changed, status, first_player,
                           second_player, card)
        SELECT number + $2, lower(hex(randomblob(7))), rev, last_event + $1, created, changed,
               status, lower(hex(randomblob(16))), lower(hex(randomblob(16))), card FROM model)sql",
                   copy * events, copy * games);
    }
    database.execute(R"sql(
      WITH copies AS (SELECT * FROM games WHERE number > (SELECT max(number) FROM model))
      INSERT INTO listings SELECT first_player, 1, number FROM copies
      UNION ALL SELECT second_player, 1, number FROM copies)sql");
  });
}

}  // namespace

Archive::Archive(const std::filesystem::path& shelf, std::size_t games)
    : folder_(shelf / std::to_string(games)), known_(std::gcd(games, most_known)) {
  if (games == 0 || games % games_a_player != 0) {
    throw std::runtime_error{"the stored games must be a multiple of " +
                             std::to_string(games_a_player)};
  }
  if (std::filesystem::exists(folder_)) return;
  const std::filesystem::path unfinished = folder_.string() + ".part";
  std::filesystem::remove_all(unfinished);
  for (std::size_t first = 0; first < known_; first += side_by_side) {
    const std::size_t count = std::min(side_by_side, known_ - first);
    add_known(unfinished, first, count);
    add_copies(unfinished, count, games / known_ - 1);
  }
  // Opening it puts it back in the journal mode that a server leaves.
  store::SqliteStore{unfinished, {}};  // NOLINT(bugprone-unused-raii)
  std::filesystem::rename(unfinished, folder_);
}

std::string Archive::token_of(std::size_t player) {
  return lobby::new_secret(random_from(2 * player));
}

std::string Archive::id_of(std::size_t game) {
  return lobby::new_game_id(random_from(2 * game + 1));
}

void Archive::add_known(const std::filesystem::path& folder, std::size_t first,
                        std::size_t count) const {
  std::vector<Record> records;
  std::size_t longest = 0;
  for (const Script& script : scripts()) {
    longest = std::max(longest, records.emplace_back(record_of(script)).events.size());
  }
  const Date date = std::chrono::floor<Duration>(std::chrono::system_clock::now());
  const auto player = [&](std::size_t number) {
    return lobby::digest_of(token_of(number % known_players()));
  };

  test::Mailbox mailbox;
  store::SqliteStore store{folder, {.post = mailbox.poster()}};
  std::size_t unstored = 0;
  const auto stored = [&](ports::Outcome outcome) {
    if (outcome != ports::Outcome::stored) throw std::runtime_error{"a game could not be stored"};
    --unstored;
  };
  std::vector<ports::Append> begun;
  for (std::size_t game = first; game < first + count; ++game) {
    const BySeat<PlayerId> seated{player(game), player(game + 1)};
    begun.push_back({id_of(game),
                     0,
                     {room::write_event(creation(script_of(game), seated, date))},
                     {Status::playing, seated, {}, records[game % records.size()].card}});
  }
  for (std::size_t from = 0; from < longest; from += events_a_piece) {
    for (std::size_t i = 0; i < begun.size(); ++i) {
      const Record& record = records[(first + i) % records.size()];
      if (from >= record.events.size()) continue;
      ++unstored;
      store.append({piece_of(begun[i], record, from)}, {}, date, stored);
    }
  }
  mailbox.run_until([&] { return unstored == 0; });
}

}  // namespace crownhead::load
