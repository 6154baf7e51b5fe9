/** A woman of about thirty-five, in a blazer. Her star brooch shines with her energy. */

import { svg } from "lit";
import type { Inks } from "../figure/colours";
import { type Look, placeBody, placeHead, slide } from "../figure/figure";
import type { Pose } from "../figure/pose";
import { STAR } from "../figure/shapes";
import { clamp } from "../maths";
import { features, jawDrop } from "./face";
import { ear, forearms, jacket, mirrored, neck, skin } from "./person";
import { cushion, mug, snore } from "./props";

const TOP = "#24465a";
const GOLD = "#f0c25e";

const BACK_HAIR = `M12-75C38-79 58-58 60-28C61-10 59 2 63 16C67 30 76 38 75 54C75 62 71 68 70 74C70 80 73 84 77 86C70 90 63 89 59 86C56 96 48 102 38 104H-42
  C-60 100-76 80-78 58C-79 42-70 34-68 20C-66 6-70-8-67-28C-62-64-26-88 12-75Z`;
/** The sweep from her parting across her forehead and down one side, and the side that is tucked back. */
const SWEEP_EDGE =
  "M15-53C6-40-12-38-27-29C-41-20-44-6-44 10C-44 26-49 34-47 48C-45 60-35 68-36 82C-37 94-45 102-56 104";
const CURL = "C-52 100-51 96-52 92C-58 97-70 96-77 90C-73 88-71 84-72 79C-74 72-78 68-78 58";
const SWEEP = `${SWEEP_EDGE}${CURL}C-78 44-69 34-67 20C-65 6-69-8-66-28C-61-63-26-86 12-74Z`;
const TUCK_EDGE = "M15-53C22-42 36-38 41-22C43-15 44-8 45-1C48-6 53-6 55 0";
const TUCK = `${TUCK_EDGE}C59-8 59-18 59-28C57-57 38-77 12-74Z`;
const SHEEN = `M6-68C-16-72-42-60-53-36C-42-52-20-64 6-68ZM7-60C-8-54-30-52-44-32C-32-46-10-48 7-60Z
  M22-67C36-66 48-54 51-38C44-52 35-62 22-67ZM-57 6C-55 24-66 38-66 58C-61 42-51 28-57 6Z`;
const STRANDS = `M12-74Q16-64 15-53M10-56C-8-44-40-44-51-12M-60-18C-60 0-58 10-60 20M-52 28C-58 48-47 62-46 74Q-46 84-52 92
  M-70 52C-71 66-60 72-63 86M20-56C34-50 46-34 49-12`;

const backHair = (pose: Pose, ink: Inks) => svg`
  <g transform="${placeHead(pose)} ${slide(pose, 1)} skewX(${pose.swing * 0.2})">
    <path d=${BACK_HAIR} fill=${ink.hair.base} stroke=${ink.hair.line} />
    <path d="M-50 0H48C56 26 50 40 54 56Q56 82 38 103H-50Z" fill=${ink.hair.deep} />
    <path d="M59 22C62 36 72 46 65 68C65 50 58 40 59 22Z" fill=${ink.hair.sheen} />
  </g>`;

function head(pose: Pose, ink: Inks) {
  const [x, y, cheek] = [pose.turn * 7, 64 + jawDrop(pose), 45 + pose.puff * 5];
  const outline = `M-45-14C-46-74 46-74 45-14C46 6 ${cheek} 25 38 38C31 52 ${x + 15} ${y} ${x} ${y}
    C${x - 15} ${y} -31 52 -38 38C${-cheek} 25 -46 6 -45-14Z`;
  const own = {
    lashes: 1,
    browWeight: 2.3,
    browColour: ink.hair.shade,
    noseWidth: 0.9,
    lipColour: ink.lips.base,
    lipFullness: 1,
    age: 0,
  };
  return svg`
    <g transform=${placeHead(pose)}>
      <g transform=${slide(pose, -1)}>
        ${ear(ink)}
        <ellipse cx="47.5" cy="28" rx="4" ry="8" stroke=${GOLD} stroke-width="2.2"
          transform="rotate(${pose.swing - pose.tilt} 47.5 20)" />
      </g>
      ${skin(
        pose,
        ink,
        outline,
        svg`
          <path d="${SWEEP}${TUCK}" fill=${ink.skin.shade} transform="${slide(pose, 1)} translate(1 4.5)" />
          ${features(pose, ink, own)}`,
      )}
      <g transform="${slide(pose, 1)} skewX(${pose.swing * 0.2})">
        <path d=${TUCK} fill=${ink.hair.base} /><path d=${SWEEP} fill=${ink.hair.base} />
        <path d="${SWEEP_EDGE}${CURL}${TUCK_EDGE}" stroke=${ink.hair.line} stroke-width="1.2" />
        <path d=${SHEEN} fill=${ink.hair.sheen} />
        <path d=${STRANDS} stroke=${ink.hair.deep} stroke-width="1.1" />
        <path d="M-6-78q-3-9-13-10M22-75q6-8 15-6M-48-60q-9-4-15 2" stroke=${ink.hair.base} opacity=${pose.frazzle} />
      </g>
    </g>`;
}

function clothes(pose: Pose, ink: Inks) {
  const { light, shade, line } = ink.sweater;
  const shine = Math.max(clamp((pose.vigour + 1) / 2), pose.sound);
  const lapel = "M24 202L36 208L48 236L38 241L47 250Q36 296 17 334Q28 262 24 202Z";
  return svg`
    <path d="M-26 207Q-20 232 0 232T26 207L30 260L18 334L24 420H-24L-18 334L-30 260Z" fill=${TOP} />
    <path d="M-24 214Q-18 233 0 233T24 214" stroke="#3b657b" stroke-width="2.6" />
    <path d="M-20 206Q-16 236 0 250Q16 236 20 206" stroke=${GOLD} stroke-width="1" />
    <circle cy="253" r="3.2" fill=${GOLD} />
    ${mirrored(svg`
      <path d=${lapel} fill=${shade} transform="translate(2.5 3.5)" />
      <path d=${lapel} fill=${light} stroke=${line} stroke-width="1.2" />
      <path d="M17 334L23 420" stroke=${line} />`)}
    <g transform="translate(36 262)">
      <circle r="16" fill="url(#glow)" opacity=${shine} />
      <path d=${STAR} fill="#fffbea" stroke=${line} stroke-width="1.3" transform="scale(${0.55 + 0.2 * shine})" />
    </g>`;
}

export const woman: Look = {
  colours: {
    hair: [82, 46, 44],
    skin: [224, 168, 128],
    eye: [52, 134, 128],
    sweater: [232, 164, 56],
  },
  draw(pose, ink) {
    const build = { shoulder: 66, waist: 57, sleeve: 20, handScale: 1.1, cuff: TOP };
    return svg`
      <g transform=${placeBody(pose)}>
        ${backHair(pose, ink)}${neck(pose, ink, 18)}${jacket(pose, ink, build, clothes(pose, ink))}
        ${head(pose, ink)}${cushion(pose)}${mug(pose, ink)}${snore(pose)}${forearms(pose, ink, build)}
      </g>`;
  },
};
