import { Quaternion } from 'three';
import { expect, test } from 'vitest';
import { createEnvironment } from '#client/render/environment.ts';
import { CLIMATES, easeClimate } from '#client/render/sky/climate.ts';
import { strikeAt } from '#client/render/sky/lightning.ts';
import { lightMoment } from '#client/render/sky/moment.ts';
import { createPalette } from '#client/render/sky/palette.ts';
import { WEATHERS } from '#common/weather.ts';

const environment = createEnvironment();
const palette = createPalette();

function lightAt(hour, weather = 'clear') {
  const moment = {
    hour,
    worldSeconds: 0,
    climate: CLIMATES[weather],
    strike: { flash: 0, bearing: 0 },
    palette,
  };
  lightMoment(moment, new Quaternion(), environment);
  const { uSunDirection, uLightDirection, uLightColour, uAmbientSky } = environment;
  const beam = uLightDirection.value.clone().multiplyScalar(uLightColour.value.g);
  return { disc: uSunDirection.value.clone(), beam, onGround: beam.y + uAmbientSky.value.g };
}

test('the sun rises in the east, stands high at noon and sets in the west', () => {
  expect(lightAt(5.2).disc.y).toBeLessThan(0);
  expect(lightAt(7).disc.x).toBeGreaterThan(0.85);
  expect(lightAt(7).disc.y).toBeCloseTo(0.18, 1);
  expect(lightAt(12).disc.y).toBeGreaterThan(0.8);
  expect(lightAt(18.5).disc.x).toBeLessThan(-0.85);
  expect(lightAt(19.8).disc.y).toBeLessThan(0);
});

test.each(WEATHERS)('in %s weather the light never jumps, and never gets too dark to play', (weather) => {
  const brightest = lightAt(12).onGround;
  let last = lightAt(23.99, weather);
  for (let step = 0; step < 2400; step += 2) {
    const next = lightAt(step / 100, weather);
    expect(next.beam.distanceTo(last.beam)).toBeLessThan(0.05);
    expect(next.onGround).toBeGreaterThan(brightest / 12);
    last = next;
  }
});

test('weather eases at the same pace whatever the frame rate', () => {
  const smooth = { ...CLIMATES.clear };
  const choppy = { ...CLIMATES.clear };
  for (let frame = 0; frame < 300; frame++) easeClimate(smooth, 'storm', 1 / 60);
  easeClimate(choppy, 'storm', 5);
  expect(smooth.rain).toBeCloseTo(choppy.rain, 6);
  expect(smooth.rain).toBeCloseTo(0.39, 2);
  easeClimate(smooth, 'mist', Infinity);
  expect(smooth).toEqual(CLIMATES.mist);
});

test('flashes of lightning are seconds apart', () => {
  const strike = { flash: 0, bearing: 0 };
  const starts: number[] = [];
  for (let seconds = 0; seconds < 900; seconds += 0.02) {
    const before = strike.flash;
    strikeAt(seconds, strike);
    if (strike.flash > before) starts.push(seconds);
  }
  expect(starts).toHaveLength(100);
  expect(Math.min(...starts.slice(1).map((start, index) => start - starts[index]))).toBeGreaterThan(4);
});
