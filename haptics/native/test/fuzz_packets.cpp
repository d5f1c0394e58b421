// For libFuzzer: any bytes at all, as replies from a Falcon, through the parser and the kinematics.
#include <cstdlib>

#include "../falcon/kinematics.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace decant;
  const auto require = [](bool holds) {
    if (!holds) std::abort();
  };
  falcon::ReplyParser parser;
  falcon::Message message;
  Vec3 position = falcon::kWorkspaceCentre;
  falcon::Legs legs;
  for (std::size_t i = 0; i < size; i++) {
    if (!parser.feed(data[i])) continue;
    require(i >= 15 && parser.take(message));
    // Whatever it accepts was really there.
    require(std::equal(data + i - 15, data + i - 1, falcon::encode(message).begin()) && data[i] == '>');
    if (!falcon::locate(message.values, position, legs)) continue;
    require(length(position) < 0.2);
    for (const int motor : falcon::motorsFor(legs, {3, -8, 5}))
      require(std::abs(motor) <= falcon::kMotorLimit);
  }
  // And whatever came before, the next whole packet is found.
  const falcon::Message next{{1, -2, 3}, 0x70};
  for (const std::uint8_t byte : falcon::encode(next)) parser.feed(byte);
  require(parser.take(message) && message.values == next.values);
  return 0;
}
