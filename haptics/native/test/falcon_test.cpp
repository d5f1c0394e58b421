#include <doctest/doctest.h>

#include <cstdlib>
#include <string>

#include "fixtures/reference.h"
#include "rig.h"

namespace decant::test {
namespace {

using falcon::Counts;
using simulator::Port;

falcon::Packet fromHex(const char* hex) {
  falcon::Packet packet{};
  for (std::size_t i = 0; i < 16; i++)
    packet[i] = static_cast<std::uint8_t>(std::strtol(hex + 3 * i, nullptr, 16));
  return packet;
}

falcon::Legs legsAt(Vec3 position) {
  falcon::Legs legs;
  REQUIRE(falcon::legsAt(position, legs));
  return legs;
}

TEST_CASE("kinematics match the reference") {
  for (const auto& [encoders, expected] : reference::kPositions) {
    Vec3 position{0, 0, 0.12};
    falcon::Legs legs;
    REQUIRE(falcon::locate(encoders, position, legs));
    CHECK(length(position - expected) < 1e-6);
  }
  for (const auto& [position, angles] : reference::kAngles) {
    for (std::size_t leg = 0; leg < 3; leg++)
      CHECK(std::abs(legsAt(position).angles[leg] - angles[leg]) < 2e-6);
  }
  for (const auto& [position, force, motors, limited] : reference::kForces) {
    for (std::size_t leg = 0; leg < 3; leg++) {
      CHECK(std::abs(falcon::exactMotors(legsAt(position), force)[leg] - motors[leg]) <= 1);
      CHECK(std::abs(falcon::motorsFor(legsAt(position), force)[leg] - limited[leg]) <= 1);
    }
  }
}

TEST_CASE(
    "the Jacobian agrees with finite differences, and positions survive the encoders, out to the edge") {
  std::minstd_rand random(5);
  std::uniform_real_distribution<double> any(-0.05, 0.05);
  for (int i = 0; i < 500; i++) {
    const Vec3 position = falcon::kWorkspaceCentre + limited({any(random), any(random), any(random)}, 0.05);
    const Vec3 nudge = Vec3{any(random), any(random), any(random)} * 1e-5;
    Counts encoders{};
    for (std::size_t leg = 0; leg < 3; leg++) {
      const double turn = (legsAt(position + nudge).angles[leg] - legsAt(position - nudge).angles[leg]) / 2;
      CHECK(std::abs(turn - dot(legsAt(position).gradients[leg], nudge)) < 1e-11);
      encoders[leg] = static_cast<int>(std::lround(falcon::countsOf(legsAt(position).angles[leg])));
    }
    Vec3 found = falcon::kWorkspaceCentre;
    falcon::Legs legs;
    REQUIRE(falcon::locate(encoders, found, legs));
    CHECK(length(found - position) < 1e-4);
  }
}

TEST_CASE("impossible counts and forces give no position and no motor value") {
  Vec3 position = falcon::kWorkspaceCentre;
  falcon::Legs legs = legsAt(position);
  CHECK_FALSE(falcon::locate({32767, -32768, 16}, position, legs));
  CHECK(position.z == 0.125);
  CHECK(falcon::motorsFor(legs, {NAN, 0, 0}) == Counts{});
  CHECK(falcon::motorsFor(legs, {0, 0, 100})[0] <= -4094);
}

TEST_CASE("packets match the reference") {
  for (const auto& [motors, flags, bytes] : reference::kRequests) {
    const falcon::Packet packet = falcon::encode({motors, flags});
    CHECK(std::string(packet.begin(), packet.end()) == bytes);
  }
  falcon::Message message;
  for (const auto& [hex, encoders, homed, buttons] : reference::kReplies) {
    REQUIRE(falcon::decode(fromHex(hex), message));
    CHECK((message.values == encoders && message.homedLegs() == homed && message.buttons() == buttons));
  }
  CHECK_FALSE(falcon::decode(fromHex("3c 41 41 41 41 41 41 41 41 41 41 41 41 41 41 41"), message));
  for (const auto& [force, hex, motors] : reference::kTraced) {
    CHECK(falcon::encode({motors, falcon::kBlue}) == fromHex(hex));
    const auto [a, b, c] = falcon::exactMotors(legsAt(falcon::kWorkspaceCentre), force);
    const Vec3 traced{1.0 * motors[0], 1.0 * motors[1], 1.0 * motors[2]};
    CHECK(dot({a, b, c}, traced) > 0.85 * length({a, b, c}) * length(traced));
  }
}

TEST_CASE("the parser never takes a cut reply for a whole one, and finds the very next") {
  const falcon::Packet good = falcon::encode({{400, -300, 150}, 0x74});
  for (std::size_t kept = 1; kept < 16; kept++) {
    falcon::ReplyParser parser;
    for (std::size_t i = 0; i < kept; i++) CHECK_FALSE(parser.feed(good[i]));
    for (std::size_t i = 0; i < 16; i++) CHECK(parser.feed(good[i]) == (i == 15));
  }
}

TEST_CASE("the driver tells apart each reason for having no Falcon") {
  for (const auto& [port, link] : {std::pair{Port::kUnplugged, Link::kAbsent},
                                   {Port::kNoPermission, Link::kNoPermission},
                                   {Port::kWrongDriver, Link::kWrongDriver},
                                   {Port::kBusy, Link::kBusy},
                                   {Port::kReady, Link::kNoFirmware}}) {
    Rig rig(1, {});
    rig.simulated.port = port;
    rig.run(1);
    const Link expected = link;
    CHECK(rig.driver.link == expected);
  }
  usb::Api api{};
  CHECK_FALSE(usb::load("no-such-library", api));
  FakeClock clock;
  falcon::Falcon driver(api, nullptr, clock, {});
  driver.connect(std::atomic<bool>{false});
  CHECK(driver.link == Link::kNoLibusb);
}

TEST_CASE("firmware") {
  SUBCASE("of a real file's size is loaded through split echoes, at the tenth try") {
    Rig rig(1, simulator::madeUpFirmware(4231));
    rig.simulated.faults.split = 0.5;
    rig.simulated.badUploads = 9;
    rig.servo->step();
    CHECK(rig.driver.link == Link::kConnected);
    CHECK(rig.simulated.badUploads == 0);
    CHECK(rig.driver.progress == 1);
  }
  SUBCASE("is given up after ten tries, with the step named, and tried again later") {
    Rig rig;
    rig.simulated.badUploads = 10;
    rig.run(10);
    CHECK(rig.driver.link == Link::kBadEcho);
    rig.run(15);
    CHECK(rig.driver.link == Link::kConnected);
  }
  SUBCASE("that is not a program does not start") {
    Rig rig(1, falcon::Bytes(300, 0x55));
    rig.servo->step();
    CHECK(rig.driver.link == Link::kNoStart);
  }
  SUBCASE("is not needed if it is already running") {
    Rig rig(1, {});
    rig.simulated.board.skipBoot();
    rig.servo->step();
    CHECK(rig.driver.link == Link::kConnected);
  }
}

TEST_CASE("there is no force before homing; the light is red, then green, and blue when stopped") {
  Rig rig;
  rig.hand.homes = false;
  rig.moveTo({});
  rig.servo->setForce({0, 2, 0});
  rig.run(3, [&rig] { REQUIRE(rig.motorsOff()); });
  CHECK(rig.held() == Hold::kNotHomed);
  CHECK(rig.simulated.board.request().flags == (falcon::kHoming | falcon::kRed));

  rig.moveTo({0, -0.02, 0});
  rig.run(0.5, [&rig] { REQUIRE(rig.motorsOff()); });
  CHECK(rig.servo->reading().homedLegs == 1);

  rig.moveTo({0, 0, 0.03});
  rig.run(2);
  CHECK(rig.simulated.board.request().flags == (falcon::kHoming | falcon::kGreen));
  CHECK(length(rig.felt() - Vec3{0, 2, 0}) < 0.01);
  CHECK(length(rig.servo->reading().grip.position - rig.position()) < 1e-4);

  rig.hand.buttons = 0x0D;
  rig.moveTo({});
  rig.run(0.01);
  CHECK((rig.servo->reading().buttons == 0x0D && rig.held() == Hold::kNone));
  rig.servo->stop();
  rig.run(0.01);
  CHECK(rig.simulated.board.request().flags == (falcon::kHoming | falcon::kBlue));
}

TEST_CASE("an uncalibrated Falcon gets 0.4 of the reference's motor values") {
  Rig rig;
  rig.servo = std::make_unique<Servo>(rig.driver, rig.clock);
  rig.servo->setForce({2, 0, 0});
  rig.start();
  CHECK(rig.felt().x == doctest::Approx(0.8).epsilon(0.005));
}

TEST_CASE("split, short, padded and lost replies hardly show") {
  Rig rig;
  rig.hold(0.2, 0.001, {1, 0, 0});
  rig.start();
  rig.simulated.faults = {0.2, 0.05, 0.05, 0.05, 0};
  rig.run(3, [&rig] {
    REQUIRE(std::abs(rig.felt().y + 1.961) < 0.02);
    REQUIRE(rig.servo->reading().buttons == 0);
  });
}

TEST_CASE("each request waits for the last reply, as libnifalcon's do, but a stop does not") {
  for (const double stopAfter : {0.001, 0.002}) {
    Rig rig;
    rig.simulated.faults.late = 1;
    rig.servo->setForce({0, 2, 0});
    rig.start();
    CHECK(rig.simulated.sentAhead == 0);
    CHECK(rig.felt().y > 1.9);
    rig.run(stopAfter);
    rig.servo->stop();
    rig.servo->step();
    CHECK(rig.motorsOff());
  }
}

TEST_CASE("a Falcon that stops answering is told zero, and is found again when it speaks") {
  Rig rig;
  rig.servo->setForce({0, 2, 0});
  rig.start();
  rig.simulated.faults.lost = 1;
  rig.run(0.02);
  CHECK((rig.motorsOff() && rig.held() == Hold::kLostTrack));
  rig.run(0.6);
  CHECK(rig.driver.link == Link::kNoReply);
  rig.simulated.faults.lost = 0;
  rig.start();
  CHECK(rig.felt().y > 1.9);
}

TEST_CASE("unplugged under load, it says so; plugged in again, it loads, homes and ramps") {
  Rig rig;
  rig.servo->setForce({0, 3, 0});
  rig.start();
  rig.simulated.port = Port::kUnplugged;
  rig.run(0.005);
  CHECK((rig.driver.link == Link::kUnplugged && rig.held() == Hold::kNoDevice && !rig.servo->pushing()));
  rig.run(1);
  rig.simulated.port = Port::kReady;
  int rampingTicks = 0;
  rig.run(5, [&] { rampingTicks += rig.felt().y > 0.3 && rig.felt().y < 2.7 ? 1 : 0; });
  CHECK(rampingTicks > 700);
  CHECK(rig.felt().y > 2.9);
}

}  // namespace
}  // namespace decant::test
