// The Falcon's processor forgets its program at power-off, and must be sent it again.
#pragma once

#include <atomic>

#include "ftdi.h"

namespace decant::falcon {

// Sends zero force, and returns whether a program answers.
bool firmwareRuns(Ftdi& ftdi);

// One try. Returns `kConnected`, or the step that failed.
Link uploadFirmware(Ftdi& ftdi, const Bytes& image, std::atomic<double>& progress,
                    const std::atomic<bool>& quit);

}  // namespace decant::falcon
