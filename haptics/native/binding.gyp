{
  "targets": [
    {
      "target_name": "servo",
      "sources": [
        "addon.cpp",
        "clock.cpp",
        "effects.cpp",
        "exits.cpp",
        "relay.cpp",
        "safety.cpp",
        "servo.cpp",
        "servo_thread.cpp",
        "falcon/falcon.cpp",
        "falcon/firmware.cpp",
        "falcon/ftdi.cpp",
        "falcon/kinematics.cpp",
        "falcon/packets.cpp",
        "falcon/usb.cpp",
        "simulator/board.cpp",
        "simulator/double.cpp",
        "simulator/mechanism.cpp"
      ],
      "include_dirs": ["<!(node -p \"require('node-addon-api').include_dir\")"],
      "defines": ["NAPI_VERSION=8", "NAPI_DISABLE_CPP_EXCEPTIONS", "NOMINMAX", "WIN32_LEAN_AND_MEAN"],
      "cflags_cc": ["-fvisibility=hidden", "-fno-math-errno"],
      "xcode_settings": { "GCC_SYMBOLS_PRIVATE_EXTERN": "YES", "MACOSX_DEPLOYMENT_TARGET": "11.0" },
      "msvs_settings": { "VCCLCompilerTool": { "AdditionalOptions": ["/utf-8"] } },
      # Our signal handlers must outlive a worker thread that loaded us.
      "conditions": [["OS=='linux'", { "libraries": ["-ldl"], "ldflags": ["-Wl,-z,nodelete"] }]]
    }
  ]
}
