#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include "channels.h"
#include "effects.h"

namespace decant {

constexpr std::size_t kMaxEffects = 256;

// All the effects of one servo. One thread sets them and another sums them.
class Scene {
 public:
  // An effect of no kind empties the slot.
  void set(std::size_t slot, const Effect& effect) {
    inboxes_[slot].post(effect);
    changed_[slot / kBits].fetch_or(std::uint64_t{1} << (slot % kBits), std::memory_order_release);
  }

  // Returns false if any effect holds a number that is not finite.
  bool sum(Load& load, const Grip& grip, double dt) {
    bool sound = true;
    for (std::size_t word = 0; word < kWords; word++) {
      const std::uint64_t changed = changed_[word].exchange(0, std::memory_order_acquire);
      std::uint64_t left = present_[word] |= changed;
      for (std::size_t bit = 0; left != 0; bit++, left >>= 1) {
        if ((left & 1) == 0) continue;
        const std::size_t slot = word * kBits + bit;
        LiveEffect& effect = live_[slot];
        if ((changed >> bit & 1) != 0) effect.receive(inboxes_[slot].latest());
        effect.addTo(load, grip, dt);
        sound = sound && !effect.poisoned();
        if (effect.gone()) present_[word] &= ~(std::uint64_t{1} << bit);
      }
    }
    return sound;
  }

 private:
  static constexpr std::size_t kBits = 64;
  static constexpr std::size_t kWords = kMaxEffects / kBits;
  // One bit for each slot, so that a tick touches only the memory of those in use.
  std::array<std::atomic<std::uint64_t>, kWords> changed_{};
  std::array<std::uint64_t, kWords> present_{};
  std::array<LiveEffect, kMaxEffects> live_{};
  std::array<Mailbox<Effect>, kMaxEffects> inboxes_{};
};

}  // namespace decant
