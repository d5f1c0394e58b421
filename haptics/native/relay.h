#pragma once

#include "channels.h"
#include "device.h"

namespace decant {

// Stands for a device at the far end of a network link. Its owner brings positions and takes forces away, so
// that a remote grip gets the same effects and the same safety.
class Relay final : public Device {
 public:
  void place(Vec3 position) { samples_.post({position, true, 0, kAllLegs, 1}); }

  void connect(const std::atomic<bool>& /*quit*/) override { link = Link::kConnected; }
  bool read(Sample& sample) override {
    sample = samples_.latest();
    return true;
  }
  void write(Vec3 /*force*/, double /*scale*/, bool /*stopped*/) override {}
  bool slack() const override { return true; }
  void disconnect() override {}

 private:
  Mailbox<Sample> samples_;
};

}  // namespace decant
