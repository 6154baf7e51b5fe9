// Lays out stages from the real bundle. `portraits.py` calls these.

const SHOWING = { face: true, gestures: true, emotes: false, intensity: 1, activity: "idle" };
const LABELS = { flirty: "cheeky" };

async function stage(parent, mood, { look = "woman", ...scene } = {}) {
  const element = document.createElement("assist-moods-stage");
  element.look = look;
  element.scene = { ...SHOWING, mood, dials: mood.middle, ...scene };
  parent.append(element);
  await element.updateComplete;
  return element;
}

function add(parent, tag, textContent = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent }));
}

function section(title, columns) {
  const element = add(document.body, "section");
  element.style.setProperty("--columns", columns);
  add(element, "h2", title);
  return element;
}

async function tile(parent, label, mood, scene, { emote } = mood) {
  const figure = add(parent, "figure");
  const shown = await stage(figure, mood, scene);
  add(figure, "figcaption", LABELS[label] ?? label);
  if (emote) shown.emote(emote, true);
  return shown;
}

window.drawLooks = async ({ moods }) => {
  const names = ["happy", "excited", "calm", "sleepy", "annoyed"];
  const parent = section("The looks: woman, man, robot and orb", names.length);
  for (const look of ["woman", "man", "robot", "orb"]) {
    for (const name of names) await tile(parent, name, moods[name], { look });
  }
};

window.drawSheet = async ({ grid, moods, feelings, walk_away }) => {
  const left = section("Moods: wired to the right, warm to the top", grid[0].length);
  for (const name of grid.toReversed().flat()) await tile(left, name, moods[name]);

  const right = section("Feelings, walking away and listening", grid[0].length);
  for (const [name, feeling] of Object.entries(feelings)) {
    (await tile(right, name, moods.calm, {}, feeling)).feel(feeling);
  }
  await tile(right, "walked away", moods.annoyed, { sulk: walk_away }, walk_away);
  await tile(right, "listening", moods.happy, { activity: "listening" });
};

window.drawIcon = async ({ moods }) => {
  const frame = add(document.body, "aside");
  await stage(frame, { ...moods.happy, middle: moods.excited.middle }, { gestures: false });
};
