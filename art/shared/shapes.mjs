// The few cuts of SVG that every example's pictures are made from.

const SHADOW = "#11162e";

export const shape = (path, fill) => `<path d="${path}" fill="${fill}"/>`;
export const line = (path, stroke, width) =>
  `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}"
    stroke-linecap="round" stroke-linejoin="round"/>`;
export const box = (x, y, width, height, fill, radius = 0) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
export const oval = (x, y, across, down, fill) =>
  `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="${fill}"/>`;
export const disc = (x, y, radius, fill) => oval(x, y, radius, radius, fill);
export const ring = (x, y, radius, stroke, width) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${stroke}"
    stroke-width="${width}"/>`;

const group = (attributes, parts) => `<g ${attributes}>${parts.flat(9).join("")}</g>`;
export const moved = (transform, ...parts) => group(`transform="${transform}"`, parts);
export const placed = (x, y, scale, ...parts) => moved(`translate(${x} ${y}) scale(${scale})`, parts);
export const faded = (opacity, ...parts) => group(`opacity="${opacity}"`, parts);
export const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));

/** One sheet of paper, which casts a shadow on those beneath it. */
export const sheet = (...parts) => group('filter="url(#shadow)"', parts);

/** A pale margin, so that a figure stands clear of any background. */
export const cutOut = (...parts) => group('filter="url(#margin)"', parts);

export const clipped = (id, outline, ...parts) =>
  `<clipPath id="${id}">${outline}</clipPath>${group(`clip-path="url(#${id})"`, parts)}`;

/** Repeatable scatter in [0, 1): the same source must give the same picture. */
export const scatter = (seed) => Math.abs(Math.sin(seed * 12.9898 + 4.1) * 43758.5453) % 1;

export const picture = (width, height, parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    color-interpolation-filters="sRGB">
    <filter id="shadow" filterUnits="userSpaceOnUse" x="-700" y="-500" width="2100" height="1400">
      <feFlood flood-color="${SHADOW}" flood-opacity=".28"/>
      <feComposite in2="SourceAlpha" operator="in"/><feOffset dx="4" dy="6"/>
      <feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge>
    </filter>
    <filter id="margin" x="-20%" y="-20%" width="140%" height="140%">
      <feGaussianBlur in="SourceAlpha" stdDeviation="${width > 100 ? 4.5 : 1.6}"/>
      <feColorMatrix values="0 0 0 0 .98  0 0 0 0 .933  0 0 0 0 .804  0 0 0 20 -1"/>
      <feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge>
    </filter>
    ${parts.flat(9).join("")}</svg>`;
