// Builds the servo for both of Apple's processors with Zig, which carries macOS's C headers and libSystem's list of
// symbols. Nothing here can run what it makes.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { toolFolder } from '../../scripts/counterpart-tools.js';
import { nativeFiles, WARNINGS } from '../../scripts/native-tools.js';
import { compileEach, FLAGS, output, SOURCES, TARGET } from './addon.ts';

const ZIG = join(toolFolder('zig_impl_linux-64'), 'bin/x86_64-conda-linux-gnu-zig');
const OLDEST = TARGET.xcode_settings.MACOSX_DEPLOYMENT_TARGET;

const folder = mkdtempSync(join(tmpdir(), 'decant-macos-'));
afterAll(() => rmSync(folder, { recursive: true }));
const env = { ...process.env, ZIG_GLOBAL_CACHE_DIR: folder, ZIG_LOCAL_CACHE_DIR: folder };

it("has every one of the servo's files in binding.gyp", () => {
  expect(SOURCES.toSorted()).toEqual(nativeFiles(/^(?!test|build).*\.cpp$/));
});

describe.each([
  ['arm64', 'aarch64'],
  ['x86_64', 'x86_64'],
])('the servo for %s', (processor, zigName) => {
  const addon = join(folder, processor, 'servo.node');
  const zig = (command, words) =>
    output(ZIG, [command, '-target', `${zigName}-macos.${OLDEST}`, ...words], { env });
  const symbols = async (...flags) =>
    (await output('llvm-nm-14', ['--just-symbol-name', ...flags, addon])).trim().split('\n');

  beforeAll(async () => {
    mkdirSync(join(folder, processor));
    // node-gyp turns exceptions and type information off.
    const flags = [...WARNINGS, ...FLAGS, '-fvisibility=hidden', '-fno-exceptions', '-fno-rtti'];
    const objects = await compileEach(SOURCES, join(folder, processor), (words) =>
      zig('c++', [...flags, '-O0', '-g0', '-fno-sanitize=undefined', ...words]),
    );
    // Linking as C leaves the C++ library to the system, as Xcode does. Zig would build one of its own.
    await zig('cc', ['-shared', '-undefined', 'dynamic_lookup', ...objects, '-o', addon]);
  });

  it('is a library for that processor, and for the oldest macOS that binding.gyp names', async () => {
    const headers = await output('llvm-objdump-14', ['--macho', '--private-headers', addon]);
    expect(headers).toMatch(new RegExp(`MH_MAGIC_64 +${processor.toUpperCase()} .* DYLIB`));
    expect(headers).toMatch(new RegExp(`platform macos\\s+sdk .*\\s+minos ${OLDEST}\\s`));
  });

  it('gives Node.js its entry point', async () => {
    expect(await symbols('--extern-only', '--defined-only')).toContain('_napi_register_module_v1');
  });

  it("keeps time with Mach's clock, and asks for its real-time policy", async () => {
    expect(await symbols('--undefined-only')).toEqual(
      expect.arrayContaining(['_mach_absolute_time', '_mach_wait_until', '_thread_policy_set']),
    );
  });

  it('needs nothing but libSystem, Node-API and the C++ library', async () => {
    const lines = await output('llvm-nm-14', ['-m', '--undefined-only', addon]);
    const unbound = lines
      .trim()
      .split('\n')
      .filter((line) => !line.includes('(from libSystem'));
    expect(unbound.join()).toContain('_napi_create_function');
    // The last two are the mangled names of what is in `std`, and of `new` and `delete`.
    const expected = /external (_napi_|_node_api_|___cxa_|__Z(NK?)?St|__Z(nw|na|dl|da))/;
    expect(unbound.filter((line) => !expected.test(line))).toEqual([]);
  });
});
