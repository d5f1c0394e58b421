#include "firmware.h"

#include <algorithm>

namespace decant::falcon {
namespace {

constexpr std::size_t kChunk = 62;
constexpr int kProbes = 10;
constexpr int kGreetings = 100;

bool greetLoader(Ftdi& ftdi, const std::atomic<bool>& quit) {
  if (!ftdi.apply({kPurgeRx, kPurgeTx, kSlowLatency, kGreetingBaud, k8N1, kNoFlowControl, kRtsLow, kDtrLow,
                   kDtrHigh})) {
    return false;
  }
  const Bytes answer{0x0A, 0x44, 0x2C, 0x0D};
  Bytes heard;
  for (int tries = 0; tries < kGreetings && !quit && ftdi.send({0x0A, 0x43, 0x0D}); tries++) {
    // The answer may be led by a zero, and may come in pieces.
    for (Bytes piece; !(piece = ftdi.receive(1, 40 * kMillisecond)).empty() && heard.size() < 4096;) {
      heard.insert(heard.end(), piece.begin(), piece.end());
      if (std::search(heard.begin(), heard.end(), answer.begin(), answer.end()) != heard.end()) return true;
    }
  }
  return false;
}

// The loader sends every byte back, and there is no other check.
bool echoes(Ftdi& ftdi, const Bytes& bytes) {
  return ftdi.send(bytes) && ftdi.receive(bytes.size(), 500 * kMillisecond) == bytes;
}

}  // namespace

bool firmwareRuns(Ftdi& ftdi) {
  const Packet zero = encode({{}, kHoming});
  ReplyParser parser;
  for (int tries = 0; tries < kProbes && ftdi.send({zero.begin(), zero.end()}); tries++) {
    for (const std::uint8_t byte : ftdi.receive(zero.size(), 30 * kMillisecond)) {
      if (parser.feed(byte)) return true;
    }
  }
  return false;
}

Link uploadFirmware(Ftdi& ftdi, const Bytes& image, std::atomic<double>& progress,
                    const std::atomic<bool>& quit) {
  progress = 0;
  if (!greetLoader(ftdi, quit) || !ftdi.apply({kDtrLow, kUploadBaud}) || !echoes(ftdi, {0x41})) {
    return Link::kNoLoader;
  }
  for (std::size_t sent = 0; sent < image.size();) {
    const std::size_t size = std::min(kChunk, image.size() - sent);
    if (quit || !echoes(ftdi, {&image[sent], &image[sent] + size})) return Link::kBadEcho;
    sent += size;
    progress = static_cast<double>(sent) / static_cast<double>(image.size());
  }
  return ftdi.enterNormalMode() && firmwareRuns(ftdi) ? Link::kConnected : Link::kNoStart;
}

}  // namespace decant::falcon
