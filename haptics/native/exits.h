// A Falcon is assumed to hold its last force for ever, so the motors are turned off on every way out of the
// process that can be caught: exit, a fatal signal, a crash, and being suspended from the terminal.
#pragma once

#include "servo.h"

namespace decant {

constexpr std::size_t kMaxServos = 16;

// Returns false if there are `kMaxServos` already.
bool guardExits(Servo& servo);
void unguardExits(Servo& servo);

// Stops every guarded servo, and waits a little for each to have sent its zero.
void stopAll();

// Call on a servo's own thread. Signals then go to other threads, and leave this one free to send the zero.
void becomeServoThread(Servo& servo);

// Node replaces a signal's handler whenever a script starts or stops listening for it. This puts ours back in
// front, so call it often.
void rearmExits();

}  // namespace decant
