#pragma once

#include "../falcon/kinematics.h"

namespace decant::simulator {

// A hand as a mass on a damped spring, which pulls the grip towards where its owner wants it.
struct Hand {
  // From the middle of the workspace.
  Vec3 goal;
  double stiffness = 600;
  double damping = 18;
  double mass = 0.15;
  unsigned buttons = 0;
  // Whether it pulls the grip out and pushes it in for as long as a leg is not homed.
  bool homes = true;
};

Vec3 forceOf(const falcon::Legs& legs, const falcon::Counts& motors);

// The Falcon's moving parts. Nobody has published their mass or friction, so these figures are guesses.
class Mechanism {
 public:
  Mechanism() { falcon::legsAt(falcon::kWorkspaceCentre, legs_); }

  void advance(const Hand& hand, const falcon::Counts& motors, double span);
  // True counts, in whole steps.
  falcon::Counts encoders() const;
  Vec3 position() const { return position_; }
  const falcon::Legs& legs() const { return legs_; }

 private:
  Vec3 position_;
  Vec3 velocity_;
  falcon::Legs legs_;
};

}  // namespace decant::simulator
