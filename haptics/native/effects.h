// What can be felt, and the force of each. docs/haptics.md gives the formulas.
#pragma once

#include <array>
#include <cstdint>

#include "vec3.h"

namespace decant {

// N/m and N·s/m, for all effects together. Beyond these a 1 kHz loop behind USB rings.
constexpr double kMaxStiffness = 2000;
constexpr double kMaxDamping = 15;

enum class Kind : std::uint8_t { kNone, kSpring, kIntermolecular, kSurface, kViscosity, kContainer };

// A kind's values, in the order in which haptics/effects.ts packs them:
//   spring          position (3), restLength, stiffness, damping
//   intermolecular  position (3), bondLength, breakLength, strength, damping
//   surface         point (3), normal (3), stiffness, damping
//   viscosity       centre (3), halfSize (3), damping
//   container       emptyMass, liquidMass, radius, depth, viscosity, weightGain, sloshGain, dragGain
using Values = std::array<double, 8>;

struct Effect {
  Kind kind = Kind::kNone;
  // Tells a slot's new effect from a change to its old one.
  std::uint32_t serial = 0;
  Values values{};
};

struct Grip {
  Vec3 position;
  Vec3 velocity;
};

// The effects' forces, kept apart by how the safety stage must treat them.
struct Load {
  Vec3 elastic;
  Vec3 viscous;
  // Weight and slosh, which may rightly do work on the hand.
  Vec3 driven;
  // The sums of the slopes behind `elastic` and `viscous`, and the energy that `elastic` could give back.
  double stiffness = 0;
  double damping = 0;
  double stored = 0;
};

// One effect as the servo's thread renders it. It glides to new values, and fades in and out.
class LiveEffect {
 public:
  void receive(const Effect& effect);
  void addTo(Load& load, const Grip& grip, double dt);
  bool gone() const { return kind_ == Kind::kNone; }
  // Whether its last values were not all finite. They are not used.
  bool poisoned() const { return poisoned_; }

 private:
  void glide(double dt);
  void addSurface(Load& load, const Grip& grip, double depthBefore, double dt);
  void addContainer(Load& load, const Grip& grip, double dt);

  Kind kind_ = Kind::kNone;
  bool leaving_ = false;
  bool poisoned_ = false;
  bool started_ = false;
  std::uint32_t serial_ = 0;
  double presence_ = 0;
  double glideLeft_ = 0;
  Values now_{};
  // A surface: how far it is held back from where it was put, so as not to strike the grip.
  double slack_ = 0;
  // A container: its sloshing mass, in the device's frame, so that the hand's acceleration is never needed.
  Grip slosh_;
  Values goal_{};
};

}  // namespace decant
