// Lights as the page shows them: on a sphere, in a list, and as arrows on the photo.

const COLOURS = ["#ffc83c", "#5ac8ff", "#ff82be", "#8ce68c"];
const RADIANS = Math.PI / 180;
const BALL = 0.7; // of the widget's radius; the ring around it is behind the face
const FARTHEST = 130 * RADIANS;

export const MOST_LIGHTS = COLOURS.length;
const colour = (rank) => COLOURS[rank % COLOURS.length];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function direction({ azimuth, elevation }) {
  const [turn, tilt] = [azimuth * RADIANS, elevation * RADIANS];
  return [Math.sin(turn) * Math.cos(tilt), Math.sin(tilt), Math.cos(turn) * Math.cos(tilt)];
}

function toPlace(light) {
  const [x, y, z] = direction(light);
  const behind = Math.min((Math.acos(z) - Math.PI / 2) / (FARTHEST - Math.PI / 2), 1);
  const scale = z >= 0 ? BALL : (BALL + (1 - BALL) * behind) / (Math.hypot(x, y) || 1);
  return [x * scale, y * scale];
}

function toAngles(x, y) {
  const radius = Math.hypot(x, y) || 1e-9;
  const behind = Math.min((radius - BALL) / (1 - BALL), 1) * (FARTHEST - Math.PI / 2);
  const slant = radius < BALL ? Math.asin(radius / BALL) : Math.PI / 2 + behind;
  const out = Math.sin(slant) / radius;
  return {
    azimuth: Math.round(Math.atan2(x * out, Math.cos(slant)) / RADIANS),
    elevation: Math.round(Math.asin(y * out) / RADIANS),
  };
}

function describe(light) {
  const part = (angle, less, more) => Math.round(angle) && `${Math.abs(Math.round(angle))}° ${angle < 0 ? less : more}`;
  const parts = [part(light.azimuth, "left", "right"), part(light.elevation, "down", "up")];
  return parts.filter(Boolean).join(", ") || "at the camera";
}

/** A light's share and a swatch of its colour. Where no share was measured, its strength stands in. */
function amount(share, strength, rgb) {
  const swatch = element("span", { className: "swatch", title: "The light's colour" });
  swatch.style.background = `color(srgb-linear ${rgb.map((value) => value / Math.max(...rgb)).join(" ")})`;
  const isMeasured = rgb.some((value) => value !== 1);
  return [...(isMeasured ? [swatch] : []), `${Math.round(100 * (share ?? strength))}% · `];
}

function shade(canvas, { lights, ambient }) {
  const side = canvas.width;
  const image = new ImageData(side, side);
  const total = lights.reduce((sum, light) => sum + light.strength, 0) || 1;
  const lamps = lights.map((light) => direction(light).map((value) => (value * light.strength * (1 - ambient)) / total));
  for (let index = 0; index < side * side; index++) {
    const x = (2 * (index % side) + 1) / side - 1;
    const y = 1 - (2 * Math.floor(index / side) + 1) / side;
    const z = Math.sqrt(Math.max(1 - x * x - y * y, 0));
    const light = lamps.reduce((sum, [a, b, c]) => sum + Math.max(a * x + b * y + c * z, 0), ambient);
    image.data.fill(245 * light ** (1 / 2.2), 4 * index, 4 * index + 3)[4 * index + 3] = 255;
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
}

/** Shows a lighting. With `onChange` it can be edited, in place. */
export function showLighting(sphere, list, lighting, onChange) {
  const canvas = sphere.querySelector("canvas");
  const rows = lighting.lights.map((light, rank) => {
    const handle = element("button", { disabled: !onChange }, `${rank + 1}`);
    const words = element("div");
    const row = element("li", {}, words);
    for (const part of [handle, row]) part.style.setProperty("--colour", colour(rank));
    const draw = () => {
      const [x, y] = toPlace(light);
      Object.assign(handle.style, { left: `${50 + 50 * x}%`, top: `${50 - 50 * y}%` });
      handle.ariaLabel = `Light ${rank + 1}: ${describe(light)}`;
      words.replaceChildren(...(onChange ? [] : amount(light.share, light.strength, light.colour)), describe(light));
    };
    draw();
    if (onChange) {
      const change = (fields) => {
        Object.assign(light, fields);
        draw();
        onChange();
      };
      makeMovable(handle, sphere, light, change);
      const remove = () => {
        lighting.lights.splice(rank, 1);
        showLighting(sphere, list, lighting, onChange);
        sphere.querySelector("button").focus();
        onChange();
      };
      const slider = { type: "range", min: 0.05, max: 1, step: 0.05, value: light.strength };
      const oninput = (event) => change({ strength: +event.target.value });
      const disabled = lighting.lights.length < 2;
      row.append(
        element("input", { ...slider, oninput, ariaLabel: `Strength of light ${rank + 1}` }),
        element("button", { onclick: remove, disabled, ariaLabel: `Remove light ${rank + 1}` }, "×"),
      );
    }
    return { handle, row };
  });
  const rest = () => amount(lighting.ambient_share, lighting.ambient, lighting.ambient_colour);
  const ambient = onChange ? [] : [element("li", {}, element("div", {}, ...rest(), "ambient"))];
  sphere.replaceChildren(canvas, ...rows.map(({ handle }) => handle));
  list.replaceChildren(...rows.map(({ row }) => row), ...ambient);
  shadeSphere(sphere, lighting);
}

export const shadeSphere = (sphere, lighting) => shade(sphere.querySelector("canvas"), lighting);

function makeMovable(handle, sphere, light, change) {
  handle.onpointerdown = (event) => handle.setPointerCapture(event.pointerId);
  handle.onpointermove = (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = sphere.getBoundingClientRect();
    change(toAngles((2 * (event.clientX - left)) / width - 1, 1 - (2 * (event.clientY - top)) / width));
  };
  handle.onkeydown = (event) => {
    const step = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, 5], ArrowDown: [0, -5] }[event.key];
    if (!step) return;
    event.preventDefault();
    const within = (angle, most) => Math.max(-most, Math.min(angle, most));
    change({ azimuth: within(light.azimuth + step[0], 130), elevation: within(light.elevation + step[1], 90) });
  };
}

/** Each face's box, and an arrow from each of its lamps, over a photo of that size. */
export function showArrows(svg, [width, height], faces, chosen) {
  const shape = (tag, attributes, ...children) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  };
  const arrow = ([left, top, across, down], light, rank) => {
    const [x, y] = direction(light);
    const [middleX, middleY, radius] = [left + across / 2, top + down / 2, across / 22];
    const room = (place, way, extent) => ((way > 0 ? extent - place : place) - 1.5 * radius) / Math.abs(way);
    const reach = Math.min(1.15 * across, room(middleX, x, width), room(middleY, -y, height));
    const length = 0.6 * reach * Math.hypot(x, y);
    const head = `m${-1.2 * radius} ${-radius}l${1.2 * radius} ${radius}l${-1.2 * radius} ${radius}`;
    const place = `translate(${middleX + x * reach} ${middleY - y * reach}) rotate(${Math.atan2(y, -x) / RADIANS})`;
    return shape(
      "g",
      { transform: place, stroke: colour(rank), "stroke-width": 2 + 3 * light.strength },
      shape("circle", { r: radius }),
      shape("path", { d: length > 3 * radius ? `M${radius} 0H${length}${head}` : "" }),
    );
  };
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.replaceChildren(
    ...faces.flatMap(({ box, lights }, index) => [
      shape("rect", { x: box[0], y: box[1], width: box[2], height: box[3], rx: box[2] / 20, stroke: index === chosen ? "#fffc" : "#fff4" }),
      ...lights.map((light, rank) => arrow(box, light, rank)),
    ]),
  );
}
