import { expect, test } from 'vitest';
import { qualityForDevice } from '#client/render/device.ts';
import { PRESETS } from '#client/render/presets.ts';
import { QUALITIES } from '#client/render/quality.ts';
import { bufferSizeFor } from '#client/render/viewport.ts';

test.each([
  ['ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)', false, 'minimal'],
  ['llvmpipe (LLVM 15.0.6, 256 bits)', true, 'minimal'],
  ['ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11)', false, 'minimal'],
  ['Adreno (TM) 640', true, 'low'],
  ['Apple GPU', true, 'low'],
  ['ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11)', false, 'medium'],
  ['ANGLE (NVIDIA, NVIDIA GeForce RTX 3060 Direct3D11)', false, 'high'],
])('%s (handheld: %s) starts on %s', (name, isHandheld, quality) => {
  expect(qualityForDevice(name, isHandheld)).toBe(quality);
});

test.each(QUALITIES)('a dense screen stays within the pixel budget of %s, and keeps its shape', (quality) => {
  const { width, height } = bufferSizeFor({ width: 1366, height: 1024 }, 3, { quality, scale: 1 });
  expect(width * height).toBeLessThanOrEqual(PRESETS[quality].pixels);
  expect(width * height).toBeGreaterThan(PRESETS[quality].pixels * 0.99);
  expect(width / height).toBeCloseTo(1366 / 1024, 2);
});

test('a small window gets its own pixels and no more', () => {
  const size = bufferSizeFor({ width: 640, height: 360 }, 1, { quality: 'high', scale: 1 });
  expect(size).toEqual({ width: 640, height: 360 });
});
