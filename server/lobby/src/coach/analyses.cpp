#include "coach/analyses.hpp"

#include <functional>
#include <utility>

#include "base/offload.hpp"
#include "protocol/answers.hpp"
#include "rooms/routes.hpp"

namespace crownhead::lobby {
namespace {

/// After this an analysis ends with what it has found, however busy the server.
constexpr std::chrono::seconds time_for_analysis{15};

/// With more pieces the search would hardly reach the ending tables, which are costly to compute.
constexpr int pieces_near_tables = 2 * engine::most_table_pieces;

}  // namespace

void Analyses::start(const Reply& reply, const protocol::request::Line& line) {
  const std::optional<Traced> traced = trace(line, at_once);
  if (traced && traced->refusal) return reply.refuse(*traced->refusal);

  const ConnectionId id = reply.connection()->id;
  stop(id);
  under_way_.emplace(id, UnderWay{reply.detach(), {line.variant, line.start}});
  if (traced) return search(id, *traced);
  auto work = [this, id, line](const engine::ShouldStop& should_stop, const Task::Post& /*post*/) {
    return [this, id, later = trace(line, should_stop)] { search(id, *later); };
  };
  submit(id, {.bytes = line.paths.size() * sizeof(engine::Move),
              .working_bytes = Routes::working_bytes,
              .work = std::move(work)});
}

void Analyses::stop(ConnectionId connection) {
  const auto stopped = under_way_.extract(connection);
  if (!stopped) return;
  UnderWay& analysis = stopped.mapped();
  analysis.cancel.request_stop();
  if (!analysis.answered) analysis.send({}, false);
}

void Analyses::search(ConnectionId connection, const Traced& traced) {
  if (traced.refusal) return give_up(connection, *traced.refusal);
  engine::Game game = traced.game.recent();
  const engine::Position& position = game.position();
  const int pieces = position.count(engine::Side::white) + position.count(engine::Side::black);
  const ports::Endings endings = pieces <= pieces_near_tables && !game.verdict()
                                     ? world_.searcher.endings(game.variant())
                                     : ports::Endings{};
  under_way_.at(connection).analysed = {
      &game.variant(), position, endings.pieces_to_come > 0 && pieces <= endings.pieces_to_come};

  Task task{.bytes = game.bytes(),
            .working_bytes = engine::coach_working_bytes,
            .time_limit = time_for_analysis};
  task.work = [this, connection, game = std::move(game), tables = endings.tables](
                  const engine::ShouldStop& should_stop, const Task::Post& post) {
    const auto report = [&](const engine::Analysis& so_far) {
      post([this, connection, so_far] { under_way_.at(connection).send(so_far, false); });
    };
    return [this, connection, is_over = game.verdict().has_value(),
            last = engine::analyse(game, tables.get(), should_stop, report)] {
      // To end with no lines would say that the game is over.
      if (last.lines.empty() && !is_over) return give_up(connection, ports::server_busy());
      under_way_.extract(connection).mapped().send(last, true);
    };
  };
  submit(connection, std::move(task));
}

void Analyses::submit(ConnectionId connection, Task task) {
  const UnderWay& analysis = under_way_.at(connection);
  task.owner = analysis.reply.connection()->owner();
  task.cancel = analysis.cancel.get_token();
  task.refused = std::bind_front(&Analyses::give_up, this, connection);
  world_.scheduler.submit(std::move(task));
}

void Analyses::give_up(ConnectionId connection, const Refusal& refusal) {
  const UnderWay analysis = std::move(under_way_.extract(connection).mapped());
  if (!analysis.answered) return analysis.reply.refuse(refusal);
  // The request has had its answer, and this is the one code that may follow it.
  world_.monitor.refused(Code::unavailable);
  analysis.reply.connection()->send(protocol::write_error({Code::unavailable, refusal.why}, {}));
}

void Analyses::UnderWay::send(const engine::Analysis& analysis, bool done) {
  // A task that is begun again reports its shallow findings again.
  if (answered && !done && analysis.depth <= depth) return;
  depth = analysis.depth;
  std::string message = protocol::write_analysis(analysed, analysis, done);
  if (std::exchange(answered, true)) return reply.connection()->send(std::move(message));
  reply.answer(std::move(message));
}

}  // namespace crownhead::lobby
