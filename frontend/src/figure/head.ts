/** Her head, around the middle of her face. Layers slide by different amounts, so that it turns. */

import { svg } from "lit";
import { clamp, mix } from "../maths";
import type { Inks } from "./colours";
import { brows, features } from "./face";
import type { Pose } from "./pose";
import { glasses } from "./props";
import { FIVE_POINTS } from "./shapes";

const BACK_HAIR = `M0-101C58-101 92-64 94-10C95 18 98 38 110 52C104 58 96 59 89 56C88 70 76 80 58 80
  C40 84-40 84-58 80C-76 80-88 70-89 56C-96 59-104 58-110 52C-98 38-95 18-94-10C-92-64-58-101 0-101Z`;
const NAPE = "M-66 0H66C72 40 68 66 52 80H-52C-68 66-72 40-66 0Z";
const FRINGE = `M0-99C56-99 88-64 88-12C88 20 82 46 62 64C70 40 71 12 64-16C54-24 38-42 28-62
  C22-48 8-36-10-31C-6-37-4-43-4-49C-16-37-34-30-50-30C-48-33-46-37-45-40C-51-30-58-22-65-17
  C-71 12-70 40-62 64C-82 46-88 20-88-12C-88-64-56-99 0-99Z`;
const FRINGE_EDGE = `M87 6C85 30 78 50 62 64C70 40 71 12 64-16C54-24 38-42 28-62
  C22-48 8-36-10-31C-6-37-4-43-4-49C-16-37-34-30-50-30C-48-33-46-37-45-40C-51-30-58-22-65-17
  C-71 12-70 40-62 64C-78 50-85 30-87 6`;

const SHEEN = `M-72-42Q-64-68-42-76Q-44-68-50-60L-54-63Q-62-54-64-46L-67-50Z
  M-35-78Q-20-84-4-83Q-3-75-7-66L-11-73L-17-62L-21-72Q-27-68-32-62Q-30-72-35-78Z
  M4-83Q11-83 16-80Q18-74 16-68L11-74L8-68Q8-77 4-83ZM34-79Q50-75 60-63L52-65L51-60Q45-72 34-79Z`;

const posed = (pose: Pose) =>
  `translate(0 ${206 - pose.chin * 4}) rotate(${pose.tilt}) translate(0 -56)`;

const slide = (pose: Pose, depth: number) =>
  `translate(${pose.turn * depth} ${-pose.chin * depth * 0.42})`;

/** The sprig stands when she is wired and wilts when she is tired, and its star glows to match. */
function sprig(pose: Pose, ink: Inks) {
  const up = clamp((pose.sprig + 1) / 2);
  const [x, y] = [mix(58, 8, up * up), mix(4, -31, Math.sqrt(up))];
  const kink = pose.frazzle * 13;
  const stem = `M0 4C${-3 - kink} ${mix(-14, -8, up)} ${x * 0.2 - kink} ${mix(-24, -14, up)} ${x * 0.35} ${mix(-21, -17, up) - 8 * Math.sin(up * Math.PI)}
    S${x * 0.85 + kink} ${y - mix(24, -4, up)} ${x} ${y}`;
  return svg`
    <g transform="translate(6 -98) rotate(${pose.sprigSway})">
      <circle cx=${x} cy=${y} r="28" fill="url(#glow)" opacity=${up} />
      <path d=${stem} stroke=${ink.hairLine} stroke-width="7.5" />
      <path d=${stem} stroke=${ink.hair} stroke-width="3" />
      <g transform="translate(${x} ${y}) rotate(${mix(50, 8, up)}) scale(${mix(0.8, 1.1, up)})">
        <path d=${FIVE_POINTS} stroke="#b9772a" stroke-width="6" />
        <path d=${FIVE_POINTS} fill="#ffdf6b" stroke="#ffdf6b" stroke-width="2" />
        <circle cx="-2" cy="-2.5" r="2" fill="#fffbe6" />
      </g>
    </g>`;
}

/** Three bars of a sound wave, which light up and grow while she listens or speaks. */
function hairClip(pose: Pose, ink: Inks) {
  const [short, long] = [4 + pose.sound * 3, 9 + pose.sound * 4 + pose.sound * pose.jaw * 4];
  const bars = `M-9 ${-short}V${short}M0 ${-long}V${long}M9 ${-short}V${short}`;
  return svg`
    <g transform="translate(63 -47) rotate(38)">
      <circle r="30" fill="url(#glow)" opacity=${pose.sound} />
      <path d=${bars} stroke=${ink.hairLine} stroke-width="8.5" />
      <path d=${bars} stroke=${pose.sound > 0.5 ? "#8ffcff" : ink.sweaterLight} stroke-width="5" />
    </g>`;
}

export const backHair = (pose: Pose, ink: Inks) => svg`
  <g transform="${posed(pose)} ${slide(pose, 1)}">
    <path d=${BACK_HAIR} fill="url(#hair)" stroke=${ink.hairLine} stroke-width="2.6" />
    <path d=${NAPE} fill=${ink.hairShade} />
    <path d="M89 56q-5-8-6-18M-89 56q5-8 6-18" stroke=${ink.hairLine} stroke-width="2" />
  </g>`;

export function head(pose: Pose, ink: Inks) {
  const cheek = 76 + pose.puff * 9;
  const skin = `M-72-20C-72-96 72-96 72-20C${cheek} 10 ${cheek} 34 54 52C38 64 14 71 0 71
    C-14 71-38 64-54 52C${-cheek} 34 ${-cheek} 10-72-20Z`;
  return svg`
    <g transform=${posed(pose)}>
      <g transform=${slide(pose, 3)}>
        <clipPath id="skin"><path d=${skin} /></clipPath>
        <path d=${skin} fill=${ink.skin} stroke=${ink.skinLine} stroke-width="2.2" />
        <g clip-path="url(#skin)">
          <path d=${FRINGE} fill=${ink.skinShade} transform="${slide(pose, 2)} translate(0 7)" />
          <path d=${skin} fill="url(#flush)" opacity=${pose.flush} />
          <g transform="${slide(pose, 15)} scale(${1 - Math.abs(pose.turn) * 0.12} 1)">
            ${features(pose, ink)}${glasses(pose, ink)}
          </g>
        </g>
      </g>
      <g transform=${slide(pose, 4)}>
        <clipPath id="crown">
          <path d="M-120-10V90H120V-10H88C88-62 54-95 0-95S-88-62-88-10Z" />
        </clipPath>
        <g clip-path="url(#crown)"><path d=${FRINGE} fill="url(#hair)" /></g>
        <path d=${FRINGE_EDGE} stroke=${ink.hairLine} stroke-width="2.3" />
        <path d="M28-62Q27-78 16-90M-4-49Q2-60 3-70M-45-40Q-38-52-34-62" stroke=${ink.hairShade}
          stroke-width="2" />
        <path d=${SHEEN} fill=${ink.hairLight} opacity=".75" />
        ${hairClip(pose, ink)}
      </g>
      <g transform="${slide(pose, 18)} scale(${1 - Math.abs(pose.turn) * 0.12} 1)">
        ${brows(pose, ink)}
      </g>
      ${sprig(pose, ink)}
    </g>`;
}
