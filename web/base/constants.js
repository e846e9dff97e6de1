// Written by `python -m tools.boundary` from the engine. Do not edit it.
export const MOVING = "#/move";
export const ONESELF = "\u0000";
export const SETS = "#/set/";
export const STANDINGS = "#/standings/";
export const EVERYTHING = "all";
export const FORMAT = 2;
export const COPY_MARK = "+";
export const HOME = "#/";
export const SET = "set";
export const MOVES = "moves";
export const DAY_NUMBER = "deal";
export const LESSON = "lesson";
export const DRILL = "drill";
export const ORIGIN = "from";
export const CHALLENGE = "beat";
export const NICKNAME = "by";
