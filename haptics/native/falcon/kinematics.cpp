#include "kinematics.h"

namespace decant::falcon {
namespace {

constexpr double kDegree = 3.14159265358979323846 / 180;

// In metres. A leg has its own frame: u outwards from the base's centre, and v along its hinge.
constexpr double kThigh = 0.060;
constexpr double kRod = 0.1025;
constexpr double kLinks = 2 * 0.01125;
// From the thigh's pivot to the leg's joint on the grip, with the grip on the centre line.
constexpr double kOffsetU = 0.01443 - 0.0400;
constexpr double kOffsetV = -0.025 + 0.02309;

// The cosine and sine of each leg's direction: 105°, -15° and -135°.
constexpr std::array<std::array<double, 2>, 3> kDirections{{{-0.25881904510252074, 0.9659258262890683},
                                                            {0.9659258262890683, -0.25881904510252074},
                                                            {-0.7071067811865476, -0.7071067811865476}}};

constexpr double kAngleAtZero = 35 * kDegree;
// 1,280 counts a turn, on a shaft of 14.25 mm that winds a drum of 110 mm.
constexpr double kAnglePerCount = 360 * kDegree * 0.01425 / (1280 * 0.110);

// In radians: a ten-thousandth of a count.
constexpr double kCloseEnough = 6e-8;
constexpr double kLongestStep = 0.02;
constexpr int kMostSteps = 20;

// As atan2, to 1e-11 over a thigh's range: halved three times, and then by series. The library's own has
// tables that are out of the cache by the next tick.
double angleFrom(double sine, double cosine) {
  double tangent = sine / (1 + cosine);
  for (int halvings = 1; halvings < 3; halvings++) tangent /= 1 + std::sqrt(1 + tangent * tangent);
  double series = 0;
  for (int power = 15; power > 0; power -= 2) series = 1.0 / power - tangent * tangent * series;
  return 8 * tangent * series;
}

double volumeOf(const std::array<Vec3, 3>& rows) { return dot(rows[0], cross(rows[1], rows[2])); }

// The movement of the grip that would turn each thigh by so much.
Vec3 movementFor(const Legs& legs, const Triple& turns) {
  const auto& [a, b, c] = legs.gradients;
  return (cross(b, c) * turns[0] + cross(c, a) * turns[1] + cross(a, b) * turns[2]) *
         (1 / volumeOf(legs.gradients));
}

// Newton's method, with steps kept short and inside the reachable set.
bool search(const Counts& encoders, Vec3& position, Legs& legs) {
  if (!legsAt(position, legs)) return false;
  for (int steps = 0; steps < kMostSteps; steps++) {
    Triple errors{};
    for (std::size_t leg = 0; leg < 3; leg++) errors[leg] = angleOf(encoders[leg]) - legs.angles[leg];
    if (std::max({std::abs(errors[0]), std::abs(errors[1]), std::abs(errors[2])}) < kCloseEnough) {
      return position.z > 0;
    }
    Vec3 step = limited(movementFor(legs, errors), kLongestStep);
    for (int halvings = 0; !legsAt(position + step, legs); halvings++) {
      if (halvings == 8) return false;
      step = step * 0.5;
    }
    position += step;
  }
  return false;
}

}  // namespace

double angleOf(double counts) { return kAngleAtZero + kAnglePerCount * counts; }
double countsOf(double angle) { return (angle - kAngleAtZero) / kAnglePerCount; }

bool legsAt(Vec3 position, Legs& legs) {
  for (std::size_t leg = 0; leg < 3; leg++) {
    const auto [cosine, sine] = kDirections[leg];
    const double u = position.x * cosine + position.y * sine + kOffsetU;
    const double v = position.y * cosine - position.x * sine + kOffsetV;
    const double z = position.z;
    // Written so that a position that is not a number fails too.
    if (!(std::abs(v) < kRod)) return false;
    const double rod = std::sqrt(kRod * kRod - v * v);
    const double shin = kLinks + rod;
    const double span = std::sqrt(u * u + z * z);
    const double cosBend = (span * span + kThigh * kThigh - shin * shin) / (2 * kThigh * span);
    if (!(std::abs(cosBend) < 1)) return false;
    // The thigh points along (u, z), turned back by the bend.
    const double sinBend = std::sqrt(1 - cosBend * cosBend);
    const double cosThigh = (u * cosBend + z * sinBend) / span;
    const double sinThigh = (z * cosBend - u * sinBend) / span;
    legs.angles[leg] = angleFrom(sinThigh, cosThigh);

    const double alongU = u - kThigh * cosThigh;
    const double alongV = shin * v / rod;
    const double alongZ = z - kThigh * sinThigh;
    legs.gradients[leg] = Vec3{alongU * cosine - alongV * sine, alongU * sine + alongV * cosine, alongZ} *
                          (1 / (kThigh * (alongZ * cosThigh - alongU * sinThigh)));
  }
  return true;
}

bool locate(const Counts& encoders, Vec3& position, Legs& legs) {
  for (Vec3 found : {position, kWorkspaceCentre}) {
    Legs there;
    if (!search(encoders, found, there)) continue;
    position = found;
    legs = there;
    return true;
  }
  return false;
}

Triple exactMotors(const Legs& legs, Vec3 force) {
  const auto& [a, b, c] = legs.gradients;
  // A positive motor value drives its encoder's count down.
  const Vec3 scaled = force * (-kCountsPerTorque / volumeOf(legs.gradients));
  return {dot(scaled, cross(b, c)), dot(scaled, cross(c, a)), dot(scaled, cross(a, b))};
}

Counts motorsFor(const Legs& legs, Vec3 force) {
  const auto [a, b, c] = exactMotors(legs, force);
  if (!isFinite({a, b, c})) return {};
  const double share = shareWithin(std::max({std::abs(a), std::abs(b), std::abs(c)}), kMotorLimit);
  return {static_cast<int>(a * share), static_cast<int>(b * share), static_cast<int>(c * share)};
}

}  // namespace decant::falcon
