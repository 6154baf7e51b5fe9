/** A man of about sixty, with a grey beard, a waistcoat and a bow tie. */

import { svg } from "lit";
import type { Inks } from "../figure/colours";
import { type Look, placeBody, placeHead, slide } from "../figure/figure";
import type { Pose } from "../figure/pose";
import { features, jawDrop } from "./face";
import { ear, forearms, jacket, mirrored, neck, skin } from "./person";
import { cushion, mug, snore } from "./props";

const HAIR = `M-46 4C-52-12-54-34-47-50C-44-62-34-69-24-71C-10-80 18-80 32-70C44-66 51-54 51-40C52-24 50-10 46 4
  L42.5 2C43-10 39-18 39-28C39-36 36-43 31-47C18-44 8-43 0-44C-10-44-22-45-29-48C-36-44-39-36-39-28C-39-18-43-10-42.5 2Z`;
const COMBED = `M-29-48Q-30-60-24-70M-22-52C-14-66 6-70 24-67M-8-50C2-60 22-62 38-58M14-49Q30-54 44-46
  M-36-50Q-44-42-46-26M42-38Q47-30 46-18`;

function head(pose: Pose, ink: Inks) {
  const [x, y, cheek] = [pose.turn * 7, 68 + jawDrop(pose), 46 + pose.puff * 5];
  const outline = `M-45-14C-47-76 47-76 45-14C46 6 ${cheek} 28 40 44C33 58 ${x + 20} ${y} ${x} ${y}
    C${x - 20} ${y} -33 58 -40 44C${-cheek} 28 -46 6 -45-14Z`;
  const chin = 57 + jawDrop(pose) * 2.6 - pose.chin * 4;
  const middle = pose.turn * 11;
  const beard = `M-45.5 2C${-cheek - 2} 22 -47 36 -42 48C-35 64 ${x - 20} ${y + 8} ${x} ${y + 8}
    C${x + 20} ${y + 8} 35 64 42 48C47 36 ${cheek + 2} 22 45.5 2H42C41 20 37 32 ${middle + 25} 36
    C${middle + 24} 50 ${middle + 14} ${chin} ${middle + 5} ${chin - 1}Q${middle} ${chin - 6} ${middle - 5} ${chin - 1}
    C${middle - 14} ${chin} ${middle - 24} 50 ${middle - 25} 36C-37 32 -41 20 -42 2Z`;
  const tips = 39 - pose.smile * 4 + 1;
  const moustache = svg`
    <g transform="translate(${pose.smirk * 1.5} ${-pose.jaw * 1.5}) rotate(${-pose.smirk * 4} 0 33)">
      <path d="M0 30.500C7 27 17 29 25 ${tips}C17 ${tips + 2} 6 39 0 36C-6 39-17 ${tips + 2} -25 ${tips}C-17 29-7 27 0 30.500Z"
        fill=${ink.hair.light} stroke=${ink.hair.deep} stroke-width=".8" />
    </g>`;
  const own = {
    lashes: 0,
    browWeight: 4.2,
    browColour: ink.hair.deep,
    noseWidth: 1.25,
    lipColour: ink.lips.shade,
    lipFullness: 0.8,
    age: 1,
  };
  return svg`
    <g transform=${placeHead(pose)}>
      <g transform=${slide(pose, -1)}>${mirrored(ear(ink))}</g>
      ${skin(
        pose,
        ink,
        outline,
        svg`<path d=${HAIR} fill=${ink.skin.shade} transform="translate(0 3.5)" />`,
      )}
      <g transform=${slide(pose, 2)}>
        <path d=${beard} fill=${ink.hair.base} stroke=${ink.hair.deep} stroke-width="1" />
        <path d="M-38 38q2 10 8 17M38 38q-2 10-8 17M${x - 14} ${y - 3}l3 6M${x} ${y - 1}v6M${x + 14} ${y - 3}l-3 6"
          stroke=${ink.hair.pale} stroke-width="1.2" />
        <g clip-path="url(#skin)">${features(pose, ink, own, moustache)}</g>
        <path d=${HAIR} fill=${ink.hair.base} stroke=${ink.hair.deep} stroke-width="1.1" />
        <path d=${COMBED} stroke=${ink.hair.pale} stroke-width="1.6" />
        <path d="M-4-76q-2-8-10-10M16-76q4-8 12-7" stroke=${ink.hair.base} opacity=${pose.frazzle} />
      </g>
    </g>`;
}

function clothes(pose: Pose, ink: Inks) {
  const { light, deep, line } = ink.sweater;
  const lapel = "M26 201L39 208L52 234L43 240L55 246Q44 300 20 350Q34 270 26 201Z";
  return svg`
    <path d="M-27 200Q0 216 27 200L34 260L20 350V420H-20V350L-34 260Z" fill=${ink.cream} />
    <path d="M-33 240L0 288L33 240V420H-33Z" fill="#8d8f9c" stroke="#4c4a58" stroke-width="1.1" />
    <path d="M0 288V420" stroke="#4c4a58" stroke-width="1" />
    <path d="M4 300h0M4 318h0M4 336h0" stroke="#f0c25e" stroke-width="4.4" />
    <path d="M0 244h0M0 262h0" stroke="#b9aca6" stroke-width="3" />
    ${mirrored(svg`
      <path d=${lapel} fill=${deep} transform="translate(2.5 3.5)" />
      <path d=${lapel} fill=${light} stroke=${line} stroke-width="1.2" />
      <path d="M20 350V420" stroke=${line} />
      <path d="M23 196L28 204L17 230L0 215Q16 208 23 196Z" fill="#fff" stroke="#b9aca6" stroke-width="1" />`)}
    <g transform="translate(0 220) rotate(${pose.swing * 0.5 + pose.frazzle * 9})" fill="#b23a48" stroke="#6b1f2e" stroke-width="1.1">
      ${mirrored(svg`<path d="M0-2L18-9Q22 0 18 10L0 3Z" /><path d="M4 0h7" />`)}
      <rect x="-4" y="-5" width="8" height="10.5" rx="2.5" />
    </g>`;
}

export const man: Look = {
  colours: {
    hair: [168, 170, 178],
    skin: [236, 184, 152],
    eye: [74, 110, 146],
    sweater: [46, 62, 96],
  },
  draw(pose, ink) {
    const build = { shoulder: 73, waist: 66, sleeve: 21.5, handScale: 1.14, cuff: ink.cream };
    return svg`
      <g transform=${placeBody(pose)}>
        ${neck(pose, ink, 24)}${jacket(pose, ink, build, clothes(pose, ink))}${head(pose, ink)}
        ${cushion(pose)}${mug(pose, ink)}${snore(pose)}${forearms(pose, ink, build)}
      </g>`;
  },
};
