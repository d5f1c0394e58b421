#include <doctest/doctest.h>

#include "rig.h"

namespace decant::test {
namespace {

using doctest::Approx;

Vec3 forceOf(Kind kind, const Values& values, Grip grip) {
  LiveEffect effect;
  effect.receive({kind, 1, values});
  Load load;
  for (int tick = 0; tick < 500; tick++) effect.addTo(load = {}, grip, 0.001);
  return load.elastic + load.viscous + load.driven;
}

TEST_CASE("a spring pushes inside its rest length, pulls outside it, and damps along itself") {
  const Values spring{0.01, 0, 0, 0.01, 200, 3};
  CHECK(forceOf(Kind::kSpring, spring, {{0.015, 0, 0}, {}}).x == Approx(1));
  CHECK(forceOf(Kind::kSpring, spring, {{0.01, 0.013, 0}, {}}).y == Approx(-0.6));
  const Vec3 damped = forceOf(Kind::kSpring, spring, {{0.02, 0, 0}, {0.1, 0.1, 0}});
  CHECK((damped.x == Approx(-0.3) && damped.y == 0));
  CHECK(isZero(forceOf(Kind::kSpring, spring, {{0.01, 0, 0}, {}})));
}

TEST_CASE("a bond repels, attracts most at its break length, and then lets go") {
  for (const auto& pair : {std::pair{0.006, 1.2},
                           {0.01, 0},
                           {0.012, -0.6},
                           {0.015, -1.5},
                           {0.018, -0.6},
                           {0.02, 0},
                           {0.03, 0}}) {
    const Vec3 force =
        forceOf(Kind::kIntermolecular, {0, 0, 0, 0.01, 0.015, 300, 2}, {{pair.first, 0, 0}, {}});
    CHECK(force.x == Approx(pair.second));
  }
}

TEST_CASE("a surface pushes along its normal, only from below, and never pulls") {
  const Values slope{0, 0, 0, 3, 4, 0, 500, 10};
  const Vec3 force = forceOf(Kind::kSurface, slope, {{0, -0.005, 0}, {}});
  CHECK((force.x == Approx(1.2) && force.y == Approx(1.6)));
  CHECK(isZero(forceOf(Kind::kSurface, slope, {{0, 0.001, 0}, {0, -1, 0}})));
  CHECK(length(forceOf(Kind::kSurface, slope, {{0, -0.005, 0}, {0, 2, 0}})) < 1e-12);
}

TEST_CASE("viscosity acts only inside its region") {
  const Values box{0, -0.01, 0, 0.02, 0.01, 0.02, 6};
  CHECK(forceOf(Kind::kViscosity, box, {{0.01, -0.01, 0}, {0.1, 0, 0}}).x == Approx(-0.6));
  CHECK(isZero(forceOf(Kind::kViscosity, box, {{0.01, 0.001, 0}, {0.1, 0, 0}})));
}

TEST_CASE("200 mL of water adds 1.96 N at the motors, and the weight drains away smoothly") {
  Rig rig;
  rig.set(1, Kind::kContainer, {0.1, 0, 0.035, 0, 0.001, 1, 1, 1});
  rig.start();
  const double empty = rig.felt().y;
  rig.set(1, Kind::kContainer, {0.1, 0.19964, 0.035, 0.052, 0.001, 1, 1, 1});
  rig.run(1);
  CHECK(std::abs(empty - rig.felt().y - 1.96) < 0.0196);

  double last = rig.servo->reading().force.y;
  for (int step = 60; step >= 0; step--) {
    rig.set(1, Kind::kContainer, {0.1, 0.19964 * step / 60, 0.035, 0.052 * step / 60, 0.001, 1, 1, 1});
    rig.run(1.0 / 60, [&] {
      REQUIRE(std::abs(rig.servo->reading().force.y - last) < 0.004);
      last = rig.servo->reading().force.y;
    });
  }
  rig.set(1, Kind::kContainer, {0.1, 0, 0.035, 0, 0.001, 0.5, 1, 1});
  rig.run(0.1);
  CHECK(std::abs(rig.felt().y - empty / 2) < 0.005);
}

// The sideways force on a grip that was moved 5 mm, from a fifth of a second after it stopped.
std::vector<double> wake(double viscosity) {
  LiveEffect beaker;
  beaker.receive({Kind::kContainer, 1, {0, 0.2, 0.035, 0.052, viscosity, 0, 1, 0}});
  std::vector<double> forces;
  for (int tick = 0; tick < 2300; tick++) {
    Load load;
    beaker.addTo(load, {{0.005 * rise(tick, 50, 100), 0, 0}, {tick > 50 && tick <= 100 ? 0.1 : 0, 0, 0}},
                 0.001);
    if (tick >= 300) forces.push_back(load.driven.x);
  }
  return forces;
}

TEST_CASE("water sloshes on at 3.6 Hz, and honey does not slosh") {
  const std::vector<double> water = wake(0.001);
  std::vector<double> crossings;
  for (std::size_t i = 1; i < water.size(); i++) {
    if (water[i - 1] < 0 && water[i] >= 0) crossings.push_back(0.001 * static_cast<double>(i));
  }
  CHECK(static_cast<double>(crossings.size() - 1) / (crossings.back() - crossings[0]) ==
        Approx(3.6).epsilon(0.01));
  // 31 N/m times 5 mm is 0.155 N, less what a third of a second's damping has taken.
  CHECK(*std::max_element(water.begin(), water.end()) > 0.1);
  CHECK(*std::max_element(water.begin(), water.end()) < 0.155);
  for (const double force : wake(10)) REQUIRE(std::abs(force) < 0.005);
}

TEST_CASE("a beaker of honey drags, and one of water does not; each gain is its own") {
  const auto drag = [](double viscosity, double gain) {
    return forceOf(Kind::kContainer, {0.1, 0.2, 0.035, 0.05, viscosity, 0, 0, gain}, {{}, {0.1, 0, 0}});
  };
  CHECK(drag(10, 1).x == Approx(-0.4));
  CHECK(drag(10, 1).y == 0);
  CHECK(drag(10, 0.5).x == Approx(-0.2));
  CHECK(drag(0.001, 1).x == Approx(-0.004));
}

TEST_CASE("a plane gives no kick when it jumps, turns, or appears over the grip") {
  Rig rig;
  rig.hand = kFirmHand;
  rig.moveTo({0, -0.002, 0});
  rig.start();
  Vec3 last;
  // Taken at once, each of these changes would be a step of 1 N or more, at the slew limit of 0.4 N a tick.
  const auto smooth = [&] {
    REQUIRE(length(rig.servo->reading().force - last) < 0.25);
    last = rig.servo->reading().force;
  };
  rig.floorAt(0.002, 1000, 3);
  rig.run(0.5, smooth);
  CHECK(last.y == Approx(2).epsilon(0.05));
  for (int step = 0; step < 40; step++) {
    rig.set(0, Kind::kSurface,
            {0.0001 * step, 0.002 + 0.001 * (step % 2), 0, 0.1 * (step % 3 - 1), 1, 0, 1000, 3});
    rig.run(1.0 / 60, smooth);
  }
  rig.servo->setEffect(0, {});
  rig.run(1, smooth);
  CHECK(rig.motorsOff());
}

TEST_CASE("every slot can be used at once, and emptied again") {
  Rig rig;
  for (std::size_t slot = 0; slot < kMaxEffects; slot++)
    rig.set(slot, Kind::kContainer, {0.001, 0, 0.01, 0, 0, 1, 0, 0});
  rig.start();
  CHECK(rig.servo->reading().force.y == Approx(-0.256 * 9.80665));
  for (std::size_t slot = 1; slot < kMaxEffects; slot++) rig.servo->setEffect(slot, {});
  rig.run(0.5);
  CHECK(rig.servo->reading().force.y == Approx(-0.001 * 9.80665));
}

}  // namespace
}  // namespace decant::test
