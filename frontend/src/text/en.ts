export const en = {
  energy: "Energy",
  warmth: "Warmth",
  score: "Score",
  grid: "Mood grid",
  now: "Now",
  rest: "Resting point",
  reset: "Reset",
  moodsOff: "Moods are off",
  focusing: "mood set aside",
  backIn: (time: string) => `back in ${time}`,
  lastMessage: "Last message",
  noReading: "None read yet. Say something nice to her.",
  notReading: "Affection is off, so nothing is read.",
  ratings: ["Neutral", "Friendly", "Kind", "Very kind"],
  hostile: "Hostile",
  amends: "making up",
  readers: {
    builtin: "built-in reader",
    model: "model reader",
  },
  lately: "What moved her",
  nothingLately: "Nothing has moved her yet.",
  historyOf: (name: string) => `${name}'s moods`,
  range: (days: number) => (days === 1 ? "24 h" : `${days} days`),
  chart: "Score, energy and warmth over time. The arrow keys move between events.",
  activity: {
    idle: "Idle",
    listening: "Listening",
    processing: "Thinking",
    responding: "Speaking",
    away: "Walked away",
  },
  preview: {
    live: "Live",
    moods: "Moods",
    activity: "In a conversation",
    feelings: "Feelings",
    gestures: "Gestures",
    emotes: "Emotes",
  },
  cards: {
    portrait: ["portrait", "Her face, live: moods, feelings and gestures."] as [string, string],
    dials: ["dials", "Where she is on the mood grid, and what moved her."] as [string, string],
    history: ["history", "Her day, week or month, with the cause of each shift."] as [
      string,
      string,
    ],
  },
  labels: {
    entity: "Mood sensor",
    name: "Title",
    hair_color: "Hair",
    skin_color: "Skin",
    eye_color: "Eyes",
    sweater_color: "Sweater",
    pictures: "Folder of pictures",
    preview: "Preview buttons",
    days: "Period",
  },
  helpers: {
    pictures:
      "Optional. A folder in assist_moods/emotes with a picture for each mood, such as happy.png, to show in place of the drawing.",
    preview: "Try each mood, feeling, gesture and emote. Her real mood does not change.",
  },
  problems: {
    no_entity: "Choose her mood sensor in this card's settings.",
    missing: (entity: string) =>
      `${entity} does not exist. Choose her mood sensor in this card's settings.`,
    not_ours: (entity: string) =>
      `${entity} does not belong to Assist Moods. Choose her mood sensor in this card's settings.`,
    not_loaded: (entity: string) =>
      `Waiting for ${entity}. If this lasts, check Assist Moods under Devices & services.`,
    file: (error: string) =>
      `The moods file has an error, so she is using the last good version: ${error}`,
    image: (file: string) => `${file} cannot be shown. Save the image again.`,
    unknown: (names: string) =>
      `The moods file names gestures or emotes that do not exist: ${names}`,
    pictures: (folder: string) => `There are no pictures in assist_moods/emotes/${folder}.`,
    history: (error: string) => `Her history could not be loaded: ${error}`,
    colour: (option: string) =>
      `${option} must be a colour, such as "#7c5cc8" (in quotes) or [124, 92, 200].`,
    days: "days must be 1, 7 or 30.",
  },
  /** Moods, feelings and bands. In English most are their own names. */
  words: { walked_away: "walked away" } as Record<string, string>,
  /** By cause. In English the integration's own reasons serve. */
  causes: {} as Record<string, string>,
};

export type Text = typeof en;
