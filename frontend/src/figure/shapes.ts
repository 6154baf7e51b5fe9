/** Outlines about 20 units across, centred on the origin. */

export const STAR = "M0-11Q2-2 10 0Q2 2 0 11Q-2 2-10 0Q-2-2 0-11Z";
export const HEART = "M0 9C-14 0-10-9-4.5-9Q-1-9 0-5Q1-9 4.5-9C10-9 14 0 0 9Z";
export const FIVE_POINTS = "M0-12L3.9-5.3 11.4-3.7 6.3 2 7 9.7 0 6.6-7 9.7-6.3 2-11.4-3.7-3.9-5.3Z";
