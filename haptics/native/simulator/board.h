#pragma once

#include <array>
#include <cstdint>

#include "../falcon/ftdi.h"
#include "mechanism.h"

namespace decant::simulator {

// A few bytes that the board sends back.
struct Output {
  std::array<std::uint8_t, 16> bytes{};
  std::size_t size = 0;
};

// The Falcon's processor, byte by byte: its boot loader, and then its firmware. How a leg homes is a model,
// not an observation: its encoder starts with an offset, and loses it on passing zero.
class Board {
 public:
  void configure(falcon::Setting setting);
  Output receive(std::uint8_t byte, const falcon::Counts& encoders, unsigned buttons);
  // For a Falcon that was given its program earlier.
  void skipBoot() { stage_ = Stage::kRunning; }

  bool running() const { return stage_ == Stage::kRunning; }
  unsigned homedLegs() const { return homedLegs_; }
  // The last whole request. The motors hold it until there is another.
  const falcon::Message& request() const { return request_; }

 private:
  enum class Stage : std::uint8_t { kAsleep, kListening, kGreeted, kFindingBaud, kLoading, kRunning };

  Output greet(std::uint8_t byte);
  void load(std::uint8_t byte);
  Output answer(const falcon::Counts& encoders, unsigned buttons);

  Stage stage_ = Stage::kAsleep;
  falcon::Setting baud_{};
  std::uint32_t recent_ = 0;
  unsigned greetings_ = 0;
  // Bytes of the image so far, and where its next block's word count ends.
  std::size_t loaded_ = 0;
  std::size_t countEnds_ = 0;
  falcon::ReplyParser parser_;
  falcon::Message request_;
  falcon::Counts last_{};
  unsigned homedLegs_ = 0;
};

// A program in the boot loader's format that is nobody's but ours, and does nothing.
falcon::Bytes madeUpFirmware(std::size_t words = 100);

}  // namespace decant::simulator
