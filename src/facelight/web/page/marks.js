// What is drawn over a photo: an arrow from each light, and the outlines of faults.

import { shape } from "./dom.js";
import { MARKS, direction } from "./sphere.js";

function arrow([width, height], [left, top, across, down], light, rank) {
  const [x, y] = direction(light);
  const [middleX, middleY, radius] = [left + across / 2, top + down / 2, across / 22];
  const room = (place, way, extent) =>
    ((way > 0 ? extent - place : place) - 1.5 * radius) / Math.abs(way);
  const reach = Math.min(1.15 * across, room(middleX, x, width), room(middleY, -y, height));
  const length = 0.6 * reach * Math.hypot(x, y);
  const head = `m${-1.2 * radius} ${-radius}l${1.2 * radius} ${radius}l${-1.2 * radius} ${radius}`;
  const place = `translate(${middleX + x * reach} ${middleY - y * reach}) rotate(${(Math.atan2(y, -x) * 180) / Math.PI})`;
  return shape(
    "g",
    {
      transform: place,
      stroke: MARKS[rank % MARKS.length],
      "stroke-width": 2 + 3 * light.strength,
    },
    shape("circle", { r: radius }),
    shape("path", { d: length > 3 * radius ? `M${radius} 0H${length}${head}` : "" }),
  );
}

export const arrows = (size, face) =>
  face.lights.map((light, rank) => arrow(size, face.box, light, rank));

export function outlines({ faults, outlines }) {
  return faults.flatMap(({ measure, outcome }) =>
    (outlines[measure] ?? []).map((points) =>
      shape("polygon", { class: outcome, points: points.join(" ") }),
    ),
  );
}

export function showMarks(svg, size, marks) {
  svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  svg.replaceChildren(...marks);
}
