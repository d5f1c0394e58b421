#include "board.h"

namespace decant::simulator {
namespace {

// An image is 16-bit words: this key, ten more of header, and then blocks of a count, an address and the
// words.
constexpr std::uint32_t kKey = 0x08AA;
constexpr std::size_t kHeaderBytes = 22;
constexpr falcon::Counts kUnhomedOffsets{731, -412, 1290};

}  // namespace

void Board::configure(falcon::Setting setting) {
  if (setting.request == falcon::kNormalBaud.request) baud_ = setting;
  if (setting == falcon::kDtrLow && stage_ == Stage::kGreeted) stage_ = Stage::kFindingBaud;
  if (setting == falcon::kDtrHigh) {
    stage_ = Stage::kListening;
    request_ = {};
    homedLegs_ = 0;
  }
}

Output Board::receive(std::uint8_t byte, const falcon::Counts& encoders, unsigned buttons) {
  const bool greeting = stage_ == Stage::kListening || stage_ == Stage::kGreeted;
  const falcon::Setting expected = greeting    ? falcon::kGreetingBaud
                                   : running() ? falcon::kNormalBaud
                                               : falcon::kUploadBaud;
  if (stage_ == Stage::kAsleep || !(baud_ == expected)) return {};
  recent_ = recent_ << 8 | byte;
  if (greeting) return greet(byte);
  if (running()) return parser_.feed(byte) ? answer(encoders, buttons) : Output{};
  if (stage_ == Stage::kLoading) {
    load(byte);
  } else if (byte == 0x41) {
    stage_ = Stage::kLoading;
    loaded_ = 0;
    countEnds_ = kHeaderBytes + 2;
  } else {
    return {};
  }
  return {{byte}, 1};
}

Output Board::greet(std::uint8_t byte) {
  if (byte != 0x0D || (recent_ & 0xFFFFFF) != 0x0A430D) return {};
  stage_ = Stage::kGreeted;
  return greetings_++ % 2 == 0 ? Output{{0x00, 0x0A, 0x44, 0x2C, 0x0D}, 5}
                               : Output{{0x0A, 0x44, 0x2C, 0x0D}, 4};
}

void Board::load(std::uint8_t byte) {
  const std::size_t word = static_cast<std::size_t>(byte) << 8 | (recent_ >> 8 & 0xFF);
  loaded_++;
  if (loaded_ == 2 && word != kKey) countEnds_ = 0;
  if (loaded_ != countEnds_) return;
  if (word == 0) stage_ = Stage::kRunning;
  countEnds_ += 2 * (2 + word + 1);
}

Output Board::answer(const falcon::Counts& encoders, unsigned buttons) {
  const bool wasHoming = (request_.flags & falcon::kHoming) != 0;
  parser_.take(request_);
  falcon::Message reply;
  for (std::size_t leg = 0; leg < 3; leg++) {
    if (wasHoming && (last_[leg] < 0) != (encoders[leg] < 0)) homedLegs_ |= 1U << leg;
    if ((request_.flags & falcon::kHoming) == 0) homedLegs_ = 0;
    reply.values[leg] = encoders[leg] + ((homedLegs_ >> leg & 1) != 0 ? 0 : kUnhomedOffsets[leg]);
  }
  last_ = encoders;
  reply.flags = homedLegs_ << 4 | (buttons & 0x0F);
  return {falcon::encode(reply), 16};
}

falcon::Bytes madeUpFirmware(std::size_t words) {
  falcon::Bytes image{kKey & 0xFF, kKey >> 8};
  image.resize(kHeaderBytes);
  image.insert(image.end(),
               {static_cast<std::uint8_t>(words), static_cast<std::uint8_t>(words >> 8), 0, 0, 0, 0});
  for (std::size_t i = 0; i < 2 * words; i++) image.push_back(static_cast<std::uint8_t>(7 * i));
  image.insert(image.end(), {0, 0});
  return image;
}

}  // namespace decant::simulator
