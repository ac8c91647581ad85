// The module that building/studio.py writes, from the lessons and templates/studio/.

export interface Kind {
  title: string;
  about: string;
  code: string;
  /** The starter's pictures and sounds, in base 64. */
  assets: Record<string, string>;
  rivals: string[];
  isSolo: boolean;
  intro: string;
  names: [expression: string, meaning: string][];
}

export interface Lesson {
  title: string;
  goal: string;
  steps: string[];
  hints: [nudge: string, answer: string];
  startsAt: string;
  rival: string;
  code: string;
}

export const KINDS: Record<string, Kind>;
export const LESSONS: Lesson[];
/** The paths, in Python, of the arcade's own sounds. */
export const SOUNDS: string[];
export const PICTURE_SUFFIXES: string[];
export const SOUND_SUFFIXES: string[];
export const MAX_FILE_BYTES: number;
export const MAX_PICTURE_SIDE: number;
export const MAX_CODE_BYTES: number;
export const MAX_PROJECT_BYTES: number;
export const MAX_PRINTS: number;
