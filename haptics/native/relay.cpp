#include "relay.h"

#include <cstdio>

#if !defined(_WIN32)
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace decant {
namespace {

constexpr unsigned kTicksPerRecord = 4;

#if defined(_WIN32)

// Node does not give out a socket's handle there.
int copyOf(int /*socket*/) { return -1; }
void letGo(int /*socket*/) {}
std::size_t sendSome(int /*socket*/, const char* /*bytes*/, std::size_t /*size*/) { return 0; }

#else

int copyOf(int socket) { return fcntl(socket, F_DUPFD_CLOEXEC, 0); }

void letGo(int socket) {
  if (socket >= 0) close(socket);
}

// A servo's thread blocks SIGPIPE, so a closed socket is only an error.
std::size_t sendSome(int socket, const char* bytes, std::size_t size) {
  return static_cast<std::size_t>(std::max<ssize_t>(0, send(socket, bytes, size, MSG_DONTWAIT)));
}

#endif

}  // namespace

Relay::~Relay() {
  letGo(offered_);
  letGo(socket_);
}

bool Relay::sendTo(int socket) {
  const int copy = socket < 0 ? -1 : copyOf(socket);
  letGo(offered_.exchange(copy));
  return copy >= 0;
}

bool Relay::read(Sample& sample) {
  if (const int offered = offered_.exchange(kNoChange); offered != kNoChange) {
    disconnect();
    socket_ = offered;
  }
  sample = samples_.latest();
  return true;
}

void Relay::write(Vec3 force, double /*scale*/, bool /*stopped*/) {
  if (socket_ < 0) return;
  flush();
  const bool due = isZero(force) ? !sentZero_ : ticks_++ % kTicksPerRecord == 0;
  if (!due || unsent_ > 0) return;
  record_.fill(0);
  if (std::snprintf(record_.data(), record_.size(), "%f %f %f 0.000000 0.000000", force.x, force.y, force.z) <
      0)
    return;
  sentZero_ = isZero(force);
  unsent_ = record_.size();
  flush();
}

void Relay::flush() {
  if (unsent_ > 0) unsent_ -= sendSome(socket_, &record_[record_.size() - unsent_], unsent_);
}

void Relay::disconnect() {
  write({}, 0, true);
  letGo(socket_);
  socket_ = -1;
  unsent_ = 0;
  sentZero_ = true;
}

}  // namespace decant
