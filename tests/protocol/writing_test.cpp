#include <doctest/doctest.h>

#include <nlohmann/json.hpp>

#include "engine/notation.hpp"
#include "protocol/answers.hpp"
#include "protocol/state.hpp"
#include "protocol/variants.hpp"

using namespace crownhead;
using namespace std::chrono_literals;
using engine::Side;
using Json = nlohmann::json;

namespace {

const engine::Variant& english() {
  return *engine::find_variant("english");
}

protocol::State opening(std::optional<Seat> seat) {
  return {.outline = {"g", &english(), Mode::friendly, std::nullopt, Status::playing, seat,
                      Side::black, english().start()},
          .rev = 2,
          .present = {true, false}};
}

Json written(const protocol::State& state) {
  return Json::parse(protocol::write_state(state));
}

Json position(const char* fen, Side bottom) {
  const engine::Game game{english(), engine::read_fen(english(), fen)};
  return Json::parse(protocol::write_position(game, game.routes(99), {english(), bottom}));
}

}  // namespace

TEST_CASE("a state has every field of the opening position") {
  const std::vector<engine::Move> moves{{.path = {engine::Square{12}, engine::Square{16}}}};
  protocol::State state = opening(Seat::first);
  state.moves = moves;
  CHECK(written(state) == R"({
    "type": "state", "game": "g", "rev": 2, "step": 0, "ply": 0, "variant": "english",
    "mode": "friend", "status": "playing", "seat": 1, "turn": 1, "colors": ["black", "white"],
    "board": [".w.w.w.w", "w.w.w.w.", ".w.w.w.w", "........", "........", "b.b.b.b.", ".b.b.b.b",
              "b.b.b.b."],
    "counts": [12, 12], "present": [true, false], "watchers": 0, "forced": false,
    "names": [null, null],
    "moves": [{"path": [40, 33], "takes": []}], "last": null, "result": null,
    "fen": "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"})"_json);
}

TEST_CASE("each seat has its own side at the bottom, and a watcher has seat 1's") {
  CHECK(written(opening(Seat::second))["board"][7] == "w.w.w.w.");
  CHECK(written(opening(std::nullopt))["board"][7] == "b.b.b.b.");
  CHECK(written(opening(std::nullopt))["seat"].is_null());
}

TEST_CASE("a state has the optional fields that apply") {
  protocol::State state = opening(Seat::first);
  state.outline.status = Status::over;
  state.outline.result = Result{std::nullopt, Reason::no_progress};
  state.draw_in = engine::DrawCount{4, engine::Cause::ending};
  state.offer = Offer{Proposal::rematch, Seat::second};
  state.clock = protocol::Clocks{{1500ms, 2s}, std::nullopt, 2500ms};
  state.seat_request = protocol::SeatRequest{Seat::second, 7, true};
  Json json = written(state);
  CHECK(json["turn"].is_null());
  CHECK(json["result"] == R"({"winner": null, "reason": "no-progress"})"_json);
  CHECK(json["drawIn"] == R"({"plies": 4, "reason": "ending"})"_json);
  CHECK(json["offer"] == R"({"what": "rematch", "by": 2})"_json);
  CHECK(json["clock"] == R"({"ms": [1500, 2000], "running": null, "increment": 2.5})"_json);
  CHECK(json["seatRequest"] == R"({"seat": 2, "number": 7, "yours": true})"_json);
}

TEST_CASE("every square goes to a cell and back, in each variant and from each side") {
  for (const engine::Variant* variant : engine::variants()) {
    const protocol::View white{*variant, Side::white};
    const protocol::View black{*variant, Side::black};
    for (int number = 1; number <= variant->squares(); ++number) {
      const auto square = static_cast<engine::Square>(number);
      CHECK(white.cell_of(square) + black.cell_of(square) == variant->size * variant->size - 1);
      CHECK(black.squares_of(std::array{black.cell_of(square)}) == std::vector{square});
    }
  }
}

TEST_CASE("a path through a light square or off the board has no squares") {
  const protocol::View view{english(), Side::black};
  for (const protocol::Cell cell : {0L, -1L, 64L, (1L << 32) + 33}) {
    CHECK(view.squares_of(std::array<protocol::Cell, 2>{40, cell}).empty());
  }
}

TEST_CASE("a client's text stays text in an error, and the error is valid UTF-8") {
  Json error = Json::parse(
      protocol::write_error({Code::bad_message, for_programs("cut \xe2\x82")}, "\"}\n"));
  CHECK(error["code"] == "bad-message");
  CHECK(error["message"] == "cut \xef\xbf\xbd");
  CHECK(error["game"] == "\"}\n");
}

TEST_CASE("a name comes back as it was written, whether or not it needs escapes") {
  for (const char* name : {"José 🙂", "a\"b", "a\\b", "a\tb"}) {
    protocol::State state = opening(Seat::first);
    state.outline.names.first = name;
    CHECK(written(state)["names"][0] == name);
  }
  for (const char* invalid : {"\xed\xa0\x80", "\xc0\xaf", "\xf4\x90\x80\x80", "\x80"}) {
    protocol::State state = opening(Seat::first);
    state.outline.names.first = invalid;
    CHECK(written(state)["names"][0].get<std::string>().starts_with("\xef\xbf\xbd"));
  }
}

TEST_CASE("an id is added to an answer only if the request had one") {
  CHECK(protocol::with_id(protocol::write_pong(), "[1]") == R"({"type":"pong","id":[1]})");
  CHECK(protocol::with_id(protocol::write_pong(), "") == R"({"type":"pong"})");
}

TEST_CASE("a position lists each move with where it leads, or else its result") {
  Json jump = position("W:W11:B7", Side::white);
  CHECK(jump["forced"] == true);
  CHECK(jump["moves"] ==
        R"([{"path": [21, 3], "takes": [12], "crowns": true, "fen": "B:WK2:B"}])"_json);
  Json won = position("B:WK2:B", Side::white);
  CHECK(won["moves"].empty());
  CHECK(won["result"] == R"({"winner": "white", "reason": "no-pieces"})"_json);
}

TEST_CASE("the variants are listed with English first") {
  Json variants = Json::parse(protocol::write_variants())["variants"];
  CHECK(variants.size() == engine::variants().size());
  CHECK(variants[0]["id"] == "english");
  CHECK(variants[0]["crowning"] == "ends-move");
  CHECK(variants[0]["board"] == written(opening(Seat::first))["board"]);
}

TEST_CASE("a variant's facts say how it differs, and the first eight differ in no new way") {
  const Json variants = Json::parse(protocol::write_variants())["variants"];
  const auto unusual = [&](std::size_t at) {
    const Json& facts = variants[at];
    Json found = Json::array({facts["id"]});
    for (const char* fact : {"mirrored", "numberedFromBottom", "jumpsOptional", "noMoveWins"}) {
      if (facts[fact] == true) found.push_back(fact);
    }
    if (facts["menJumpKings"] == false) found.push_back("menJumpKings");
    if (facts["priorities"].size() > 1) found.push_back(facts["priorities"]);
    CHECK(facts["mustTakeMost"] == !facts["priorities"].empty());
    return found;
  };
  for (std::size_t at = 0; at < 8; ++at) CHECK(unusual(at).size() == 1);
  CHECK(unusual(8) == R"(["casual", "jumpsOptional"])"_json);
  CHECK(unusual(9) == R"(["giveaway", "noMoveWins"])"_json);
  CHECK(unusual(10) == R"(["italian", "mirrored", "menJumpKings",
                           ["most-pieces", "with-king", "most-kings", "kings-earliest"]])"_json);
  CHECK(unusual(11) == R"(["spanish", "mirrored", "numberedFromBottom",
                           ["most-pieces", "most-kings"]])"_json);
}

TEST_CASE("on a mirrored board each seat has a man in its lower right corner") {
  const engine::Variant& italian = *engine::find_variant("italian");
  CHECK(protocol::View{italian, Side::white}.picture(italian.start()).ends_with(".w.w.w.w"));
  CHECK(protocol::View{italian, Side::black}.picture(italian.start()).ends_with(".b.b.b.b"));
}

TEST_CASE("every word is read as it is written") {
  for (const Mode mode : all_modes) CHECK(find_word<Mode>(name_of(mode)) == mode);
  CHECK(name_of(Reason::aborted) == "aborted");
  CHECK(name_of(Code::unavailable) == "unavailable");
  CHECK(name_of(Phrase::good_game) == "good-game");
  CHECK(!find_word<Mode>("Friend"));
}
