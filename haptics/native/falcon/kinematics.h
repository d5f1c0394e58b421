// The Falcon's three legs. Positions here are from the centre of its base.
#pragma once

#include <array>

#include "../vec3.h"
#include "packets.h"

namespace decant::falcon {

constexpr Vec3 kWorkspaceCentre{0, 0, 0.125};
constexpr int kMotorLimit = 4095;
// libnifalcon's figure for motor counts in a newton metre. It has never been measured.
constexpr double kCountsPerTorque = 10000;

using Triple = std::array<double, 3>;

// The legs with the grip at some position.
struct Legs {
  // Of each thigh, in radians.
  Triple angles{};
  // The gradient of each angle with respect to the grip's position: the rows of the inverse Jacobian.
  std::array<Vec3, 3> gradients{};
};

double angleOf(double counts);
double countsOf(double angle);

// Returns false if the position is out of reach.
bool legsAt(Vec3 position, Legs& legs);

// Finds the position for some encoder counts, starting from `position`. On failure it changes nothing.
bool locate(const Counts& encoders, Vec3& position, Legs& legs);

// The motor values for a force, before any limit or rounding.
Triple exactMotors(const Legs& legs, Vec3 force);

// Scaled down together, if need be, so that the force keeps its direction. Zero if anything is not finite.
Counts motorsFor(const Legs& legs, Vec3 force);

}  // namespace decant::falcon
