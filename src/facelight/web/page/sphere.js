// Lights around a ball: its shading, and where each light's handle lies.

import { element } from "./dom.js";

const RADIANS = Math.PI / 180;
const BALL = 0.68; // of the widget's radius; the ring around it is behind the face
const SIDE = 72; // pixels of the ball's picture
export const FARTHEST = 130; // degrees from the camera
export const MARKS = ["#ffc83c", "#5ac8ff", "#ff82be", "#8ce68c"]; // that tell the lights apart

export function direction({ azimuth, elevation }) {
  const [turn, tilt] = [azimuth * RADIANS, elevation * RADIANS];
  return [Math.sin(turn) * Math.cos(tilt), Math.sin(tilt), Math.cos(turn) * Math.cos(tilt)];
}

/** From -1 to 1, to the right and up. */
export function toPlace(light) {
  const [x, y, z] = direction(light);
  const behind = Math.min((Math.acos(z) / RADIANS - 90) / (FARTHEST - 90), 1);
  const scale = z >= 0 ? BALL : (BALL + (1 - BALL) * behind) / (Math.hypot(x, y) || 1);
  return [x * scale, y * scale];
}

export function toAngles(x, y) {
  const radius = Math.hypot(x, y) || 1e-9;
  const behind = Math.min((radius - BALL) / (1 - BALL), 1) * (FARTHEST - 90);
  const slant = radius < BALL ? Math.asin(radius / BALL) : (90 + behind) * RADIANS;
  const out = Math.sin(slant) / radius;
  return {
    azimuth: Math.round(Math.atan2(x * out, Math.cos(slant)) / RADIANS),
    elevation: Math.round(Math.asin(y * out) / RADIANS),
  };
}

export function describe(light) {
  const part = (angle, less, more) =>
    Math.round(angle) && `${Math.abs(Math.round(angle))}° ${angle < 0 ? less : more}`;
  const parts = [
    part(light.azimuth, "left", "right"),
    part(light.elevation, "down", "up"),
    Math.abs(light.azimuth) > 90 && "behind",
  ];
  return parts.filter(Boolean).join(", ") || "at the camera";
}

/** The widget, with a numbered element of that tag for each of `count` lights. */
export function sphere(tag, count) {
  const canvas = element("canvas", { width: SIDE, height: SIDE, ariaHidden: true });
  const handles = Array.from({ length: count }, (_, rank) =>
    element(tag, { className: "lamp" }, `${rank + 1}`),
  );
  const node = element("div", { className: "sphere" }, canvas, ...handles);
  for (const [rank, handle] of handles.entries())
    handle.style.setProperty("--mark", MARKS[rank % MARKS.length]);
  const place = (lights) => {
    for (const [rank, light] of lights.entries()) {
      const [x, y] = toPlace(light);
      handles[rank].style.transform =
        `translate(calc(${x} * var(--radius)), calc(${-y} * var(--radius)))`;
    }
  };
  return { node, handles, place, shade: (lights, ambient) => shade(canvas, lights, ambient) };
}

/** Colours are linear RGB with a luminance of 1. */
function shade(canvas, lights, ambient) {
  const image = new ImageData(SIDE, SIDE);
  const lamps = lights.map((light) => ({ way: direction(light), ...light }));
  for (let index = 0; index < SIDE * SIDE; index++) {
    const x = (2 * (index % SIDE) + 1) / SIDE - 1;
    const y = 1 - (2 * Math.floor(index / SIDE) + 1) / SIDE;
    const z = Math.sqrt(Math.max(1 - x * x - y * y, 0));
    for (let channel = 0; channel < 3; channel++) {
      let sum = ambient;
      for (const { way, strength, colour } of lamps)
        sum += Math.max(way[0] * x + way[1] * y + way[2] * z, 0) * strength * colour[channel];
      image.data[4 * index + channel] = 215 * Math.sqrt(sum);
    }
    image.data[4 * index + 3] = 255 * (SIDE / 2) * (1 - Math.hypot(x, y)); // a smooth rim
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
}
