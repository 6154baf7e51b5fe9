/** What the woman and the man share: skin, a jacket's body and sleeves, and hands. */

import { svg, type TemplateResult } from "lit";
import type { Inks } from "../figure/colours";
import { slide } from "../figure/figure";
import { arm, SIDES, type Side, shoulderY } from "../figure/limbs";
import type { Pose } from "../figure/pose";
import { mix } from "../maths";

/** Half-widths in drawing units, and the colour of the cuffs. */
export interface Build {
  shoulder: number;
  waist: number;
  sleeve: number;
  handScale: number;
  cuff: string;
}

/** Draws something on her right and again, mirrored, on her left. */
export const mirrored = (half: TemplateResult) =>
  svg`${half}<g transform="scale(-1 1)">${half}</g>`;

export const ear = (ink: Inks) => svg`
  <path d="M42 0C46-7 53-5 53 3C53 12 50 21 43 22Z" fill=${ink.skin.base} stroke=${ink.skin.line} stroke-width="1.1" />
  <path d="M46.5 3C48-1 51 1 49.5 7Q49 11 46.5 13" stroke=${ink.skin.deep} stroke-width="1.1" />`;

/** The skin of the face. `inside` is cut to its outline. */
export const skin = (pose: Pose, ink: Inks, outline: string, inside: TemplateResult) => svg`
  <linearGradient id="flush" x2="0" y2="1">
    <stop offset=".1" stop-color="#e2382f" stop-opacity=".4" />
    <stop offset="1" stop-color="#e2382f" stop-opacity=".05" />
  </linearGradient>
  <g transform=${slide(pose, 2)}>
    <clipPath id="skin"><path d=${outline} /></clipPath>
    <path d=${outline} fill=${ink.skin.shade} />
    <g clip-path="url(#skin)">
      <path d=${outline} fill=${ink.skin.base} transform="translate(-5 -1.5)" />
      <path d=${outline} fill="url(#flush)" opacity=${pose.flush} />
      ${inside}
    </g>
    <path d=${outline} stroke=${ink.skin.line} stroke-width="1.1" />
  </g>`;

export const neck = (pose: Pose, ink: Inks, half: number) => svg`
  <path d="M${-half} 150V194Q${-half - 1} 206 ${-half - 14} 212V260H${half + 14}V212Q${half + 1} 206 ${half} 194V150Z"
    fill=${ink.skin.base} stroke=${ink.skin.line} stroke-width="1.2" />
  <path d="M${0.6 - half} 150V182Q${-pose.tilt * 0.3} ${203 - pose.chin * 4} ${half - 0.6} 197V150Z" fill=${ink.skin.shade} />`;

/** Points up from a wrist at the origin, with the thumb on the left. */
function hand(ink: Inks, open: number, forefinger: number) {
  const fan = open ** 6;
  const finger = (x: number, y: number, length: number, stretch: number) => {
    const reach = mix(4, length, stretch);
    return `M${x} ${y}q${x * 0.3 * fan} ${-reach / 2} ${x * (0.55 * fan - 0.1 * stretch)} ${-reach}`;
  };
  const fingers = [
    finger(8.7, -23, 17, open),
    finger(3.1, -25.5, 21.5, open),
    finger(-2.7, -26.5, 23.5, open),
    finger(-8.4, -25.5, 21.5, forefinger),
  ];
  const thumb = `M-5-7Q${mix(-13, -14, fan)} -12 ${mix(mix(-10, -15.5, open), -21, fan)} ${mix(-23, -25, open)}`;
  const palm = "M-7.5 12V0C-9-6-11.2-14-11.2-26L0-28L11.4-23C12-14 9-6 7.5 0V12Z";
  return svg`
    <g stroke=${ink.skin.line}>
      <path d=${fingers.join("")} stroke-width="7.6" /><path d=${thumb} stroke-width="9" />
      <path d=${palm} stroke-width="2.2" />
    </g>
    ${fingers.map(
      (each) => svg`
        <path d=${each} stroke=${ink.skin.deep} stroke-width="7" />
        <path d=${each} stroke=${ink.skin.base} stroke-width="5.4" />`,
    )}
    <path d=${thumb} stroke=${ink.skin.base} stroke-width="6.8" />
    <path d=${palm} fill=${ink.skin.base} />
    <path d="M-8.2-24.500L0-25.500L8.4-21.5" stroke=${ink.skin.base} stroke-width="5.6" />
    <path d="M7.5 12V0C9-6 12-14 11.4-22C9-14 5-6 3 0V12Z" fill=${ink.skin.shade} opacity=".7" />`;
}

function sleeve(pose: Pose, side: Side, { shoulder, sleeve: top }: Build) {
  const limb = arm(pose, side, shoulder);
  const [elbow, cuff] = [top - 2.5, top - 7];
  const [upper, end] = [limb.upper.length, 9 - limb.lower.length];
  const edges = `M${elbow} -8Q${elbow + 1} ${end * 0.5} ${cuff} ${end}H${-cuff}Q${-elbow - 1} ${end * 0.5} ${-elbow} -8`;
  return {
    ...limb,
    cuff,
    end,
    edges,
    upperShape: `M${-top} 0A1 1 0 0 0 ${top} 0Q${top + 2} ${-upper / 2} ${elbow} ${-upper}A1 1 0 0 0 ${-elbow} ${-upper}Q${-top - 2} ${-upper / 2} ${-top} 0Z`,
    lowerShape: `${edges}V0A1 1 0 0 0 ${elbow} 0Z`,
  };
}

/** The jacket with its upper sleeves. `front` is what is worn in and on it. */
export function jacket(pose: Pose, ink: Inks, build: Build, front: TemplateResult) {
  const { shoulder: x, waist, sleeve: top } = build;
  const y = shoulderY(pose) - top;
  const yoke = `M-24 204Q${-x * 0.6} ${y - 8} ${-x - 4} ${y + 0.4}`;
  const yokeEnd = `${x + 4} ${y + 0.4}Q${x * 0.6} ${y - 8} 24 204V244H-24Z`;
  const trunk = `${yoke}C${-x} 280 ${-waist - 6} 310 ${-waist} 350L${-waist - 6} 420H${waist + 6}L${waist} 350
    C${waist + 6} 310 ${x} 280 ${yokeEnd}`;
  const arms = SIDES.map((side) => sleeve(pose, side, build));
  const sleeves = arms.map(
    ({ upper, lower, upperShape, lowerShape }) => svg`
      <path transform=${upper.place} d=${upperShape} /><path transform=${lower.place} d=${lowerShape} />`,
  );
  const { base, shade, deep, line, light } = ink.sweater;
  return svg`
    <clipPath id="trunk"><path d=${trunk} /></clipPath>
    <path d=${trunk} stroke=${line} stroke-width="2.8" /><path d=${trunk} fill=${base} />
    <g clip-path="url(#trunk)" fill=${shade}><g transform="translate(0 8) scale(.91 1)">${sleeves}</g></g>
    <g stroke=${line} stroke-width="2.8">${sleeves}</g>
    <g fill=${base}>${sleeves}<path d="${yoke}L${6 - x} ${y + 36}H${x - 6}L${yokeEnd}" /></g>
    ${mirrored(svg`
      <path d="M${x + 3} ${y + 1}Q${x - 9} ${y + 18} ${x - top + 4} ${y + 46}" stroke=${deep} stroke-width="1.1" />
      <path d="M36 ${y * 0.5 + 104}Q50 ${y - 1} ${x - 3} ${y + 2.5}" stroke=${light} stroke-width="3" />`)}
    ${front}`;
}

/** Drawn last, since a hand may come in front of the face. */
export const forearms = (pose: Pose, ink: Inks, build: Build) =>
  SIDES.map((side) => {
    const { lower, wrist, fingers, forefinger, cuff, end, edges, lowerShape } = sleeve(
      pose,
      side,
      build,
    );
    const { base, shade, line } = ink.sweater;
    return svg`
      <g transform=${lower.place}>
        <g transform="${wrist} scale(${build.handScale})">${hand(ink, fingers, forefinger)}</g>
        <rect x=${1.5 - cuff} y=${end - 5} width=${2 * cuff - 3} height="9" rx="2" fill=${build.cuff} stroke=${line} />
        <path d=${edges} stroke=${line} stroke-width="2.8" /><path d=${lowerShape} fill=${base} />
        <path d="M${-cuff} ${end}Q${-cuff - 4.5} ${end * 0.5} ${-cuff - 4.5} -6Q${5 - cuff} ${end * 0.3} ${4 - cuff} ${end}Z" fill=${shade} />
      </g>`;
  });
