// Written by `python -m tools.boundary` from the engine. Do not edit it.

import type { Phrase, Text } from "../language/say.js";

export interface Calls {
  route: { args: { link: string }; result: Route };
  open_link: { args: { link: string; wish: OpenWish; context: Context }; result: Opened };
  precompute: { args: { link: string }; result: Precomputed };
  replay_draft: { args: { draft: Draft; others: GameRecord[] }; result: Replayed };
  act: { args: { record: GameRecord; command: Move | Moves | GoTo | UndoJump | PlainCommand | Ask; context: Context }; result: Reply };
  preview: { args: { record: GameRecord; places: number[] }; result: Preview };
  analyse: { args: { record: GameRecord }; result: null };
  complete: { args: { record: GameRecord }; result: GameRecord };
  give_up: { args: { record: GameRecord; now: string }; result: GameRecord };
  prepare: { args: { record: GameRecord; topic: string | OfPart | Replay }; result: null };
  home: { args: { rows: Record<string, Result[]>; unreadable: Unreadable; group: Group; today: string }; result: Home };
  month: { args: { rows: Record<string, Result[]>; unreadable: Unreadable; game: string; first: string; today: string }; result: Month };
  after_result: { args: { rows: Record<string, Result[]>; unreadable: Unreadable; group: Group; record: GameRecord; parent: string | null; choices: Record<string, string>; today: string }; result: AfterResult };
  statistics: { args: { rows: Record<string, Result[]>; unreadable: Unreadable; today: string }; result: Statistics };
  course_progress: { args: { rows: Record<string, Result[]>; unreadable: Unreadable; game: string; today: string }; result: CourseProgress };
  next_drill: { args: { rows: Record<string, Result[]>; game: string; lost: unknown[]; chance: number }; result: string };
  new_deal: { args: { game: string; choices: Record<string, string>; chance: number }; result: Chosen };
  named_deal: { args: { text: string; game: string; choices: Record<string, string>; today: string }; result: Chosen };
  pick_deal: { args: { game: string; choices: Record<string, string>; chance: number }; result: Picked };
  deals_named: { args: { text: string; game: string; choices: Record<string, string>; today: string }; result: Picked[] };
  new_set: { args: { title: string; links: string[] }; result: NamedSet };
  route_set: { args: { link: string; today: string }; result: SetRoute };
  open_set: { args: { link: string; records: GameRecord[]; people: People; choices: Record<string, string>; today: string }; result: SetView };
  open_chapter: { args: { link: string; rows: Record<string, Result[]>; records: GameRecord[]; people: People; today: string }; result: SetView };
  results_in: { args: { text: string; people: People; new_id: string; now: string }; result: Arrivals };
  marks: { args: { rows: Record<string, Result[]> }; result: string[] };
  standings: { args: { link: string | null; records: GameRecord[]; people: People; today: string }; result: Standings };
  standings_for: { args: { deals: string[]; sets: string[]; today: string }; result: string };
  deal_results: { args: { link: string; on_screen: GameRecord | null; records: GameRecord[]; people: People }; result: DealResults };
  entry: { args: { text: string; at: Slot | null; step: CardStep | KeyStep; game: string; today: string; is_mended: boolean; pasted: string }; result: Entry };
  paper_sheet: { args: { link: string }; result: Sheet };
  paper_answer: { args: { link: string }; result: GameReport | null };
  paper_bill: { args: { stored: Record<string, GameRecord[]>; answered: string[]; new_id: string; now: string }; result: Bill };
  check_records: { args: { values: unknown[] }; result: Checked };
  last_week: { args: { records: GameRecord[] }; result: unknown[][] };
  as_sent: { args: { records: GameRecord[]; nickname: string }; result: GameRecord[] };
}

export interface Boards {
  columns: ColumnsBoard;
  swaps: PuzzleBoard;
  placings: ClassicBoard;
}

export type Command = Move | Moves | GoTo | UndoJump | PlainCommand | Ask | Open | Print | Shell;

export type EngineCommand = Move | Moves | GoTo | UndoJump | PlainCommand | Ask;

export type Topic = string | OfPart | Replay;

export interface Action {
  label: Text;
  command: Move | Moves | GoTo | UndoJump | PlainCommand | Ask | Open | Print | Shell;
  short?: Text;
  confirm?: Confirmation;
  group?: Text;
  leads?: boolean;
  helps?: boolean;
}

export interface AfterResult {
  streak: number;
  highlight: Text | null;
  next_game: Action;
  next_game_leads: boolean;
  calendar: Action | null;
  home: Home;
}

export interface Arrival {
  record: GameRecord;
  attempt: string;
  result: string;
  has_own_name: boolean;
}

export interface Arrivals {
  results: Arrival[];
  sets: NamedSet[];
  unread: string[];
}

export interface Ask {
  do: "ask";
  topic: string | OfPart | Replay;
  step: number | null;
  tried?: number[][];
}

export interface AttemptView {
  game: string;
  title: Text;
  name: Text;
  tag: Text | null;
  link: string;
  parent: string;
  is_exercise: boolean;
  board: Board;
  note: Note;
  menu: Action[];
  controls: Control[];
  result_card: ResultCard | null;
  result_label: ResultLabel | null;
  has_result: boolean;
  keeps_streak: boolean;
  shares: SharedText[];
  paper: Paper;
  contest: Contest | null;
  milestone: number;
  guided: boolean;
  pending: boolean;
  data_file: string | null;
}

export interface Bar {
  label: Text;
  value: number;
}

export interface Bill {
  notices: Text[];
  is_practice: boolean;
  if_printed: GameRecord[];
  if_shown: GameRecord[];
  veiled: string[];
}

export type Block = Paragraph | Numbered | Buttons | Pairs | Plot | Cases | ScoreTable | Sides | Sum | Costliest | Outlook;

export interface Board {
  picks: number;
  legal: number[][] | null;
  places: Record<string, number>;
  asks?: Record<string, Ask>;
  locks?: Record<string, Lock>;
  completes?: Record<string, string>;
  previews?: boolean;
}

export interface Buttons {
  kind: "lead" | "menu";
  actions: Action[];
}

export interface CardStep {
  do: "card";
  face: string;
}

export interface CardView {
  id: string;
  face: string;
}

export interface Cases {
  kind: "cases";
  heading: Text;
  labels: Text[];
  current: number | null;
  failed: number;
}

export interface ChapterRow {
  title: Text;
  detail: Text;
  link: string;
  done: boolean;
}

export interface Chart {
  kind: "tally" | "time";
  title: Text;
  bars: Bar[];
}

export interface Checked {
  records: GameRecord[];
  causes: Text[];
}

export interface Choice {
  id: string;
  setting?: string;
  legend: Text;
  labels: Record<string, Text>;
  detail?: Text;
  details?: Record<string, Detail>;
  default: string;
  rising?: string[];
  in_link: boolean;
}

export interface Chosen {
  link: string;
  problem: Text | null;
  doubt: Doubt | null;
  is_chat?: boolean;
}

export interface ClassicBoard {
  picks: number;
  legal: number[][] | null;
  places: Record<string, number>;
  asks?: Record<string, Ask>;
  locks?: Record<string, Lock>;
  completes?: Record<string, string>;
  previews?: boolean;
  cells: (CardView | null)[];
  lines: LineEnd[];
  score: number;
  hands: HandPoints[];
  in_hand: CardView | null;
  to_place: number;
}

export interface ClassicNote {
  text: Text;
  tone: "plain" | "good" | "bad" | "proof";
  actions: Action[];
  marks: Record<string, "hint" | "look" | "played" | "guide" | "lit" | "needy" | "partner" | "taken" | "never">;
  again?: Ask;
  asks?: Record<string, Ask>;
  then?: Ask;
  losses?: Record<string, number>;
  lines?: Record<string, "hint" | "look" | "played" | "guide" | "lit" | "needy" | "partner" | "taken" | "never">;
  labels?: Record<string, Text>;
}

export interface ColumnsBoard {
  picks: number;
  legal: number[][] | null;
  places: Record<string, number>;
  asks?: Record<string, Ask>;
  locks?: Record<string, Lock>;
  completes?: Record<string, string>;
  previews?: boolean;
  columns: CardView[][];
  heights: number[];
  partners: Record<string, string>;
  cards_left: number;
  level: string | null;
  badge: Text | null;
}

export interface ColumnsNote {
  text: Text;
  tone: "plain" | "good" | "bad" | "proof";
  actions: Action[];
  marks: Record<string, "hint" | "look" | "played" | "guide" | "lit" | "needy" | "partner" | "taken" | "never">;
  again?: Ask;
  asks?: Record<string, Ask>;
  then?: Ask;
  tags?: Record<string, string>;
}

export interface Confirmation {
  title: Text;
  text: Text;
  agree: Text;
  decline: Text;
}

export interface Contest {
  rival: RivalView;
  text: Text;
}

export interface Context {
  now: string;
  new_id: string;
  options: Options;
  people: People;
  others: GameRecord[];
}

export interface Control {
  id: "undo" | "redo" | "restart" | "hint" | "share";
  action: Action;
  enabled: boolean;
}

export interface Costliest {
  kind: "costliest";
  title: Text;
  actions: Action[];
  expected: number[];
  luck: number[];
}

export interface CourseProgress {
  trouble: Text | null;
  lacking: Lacking[];
  chapters: ChapterRow[];
  lead: Onward | null;
  drills: DrillProgress | null;
}

export interface Daily {
  result: ResultLabel | null;
  remark: Text | null;
}

export interface Day {
  date: string;
  results: Record<string, ResultLabel>;
  kept: boolean;
}

export interface DealNames {
  daily: Phrase;
  numbered: Phrase;
  typed: Phrase;
  variant: Phrase;
}

export interface DealResults {
  headings: Text[];
  rows: ResultRow[];
  attempt: string | null;
}

export interface DealRow {
  link: string;
  title: Text;
  name: Text;
  leader: Text;
}

export interface Dealing {
  shuffle: "freecell" | "mulberry";
  deck: string[];
  count: number;
  piles: number;
  lead?: number;
  day_prefix: string;
  day_mask: number;
  day_numbers?: number;
  partners?: Record<string, string>;
}

export interface Detail {
  text: Text;
  figures: Figure[];
}

export interface Doubt {
  title: Text;
  text: Text;
  agree: Text;
  decline: Text;
  missing: CardView[];
}

export interface Draft {
  link: string;
  record: unknown;
  id: string;
  began: string;
  played?: string;
  isSeen: boolean;
  steps: DraftStep[];
  watched: number;
  plays?: boolean;
  attempt?: string | null;
  agreed?: boolean;
}

export interface DraftStep {
  command: Move | Moves | GoTo | UndoJump | PlainCommand;
  watched: number;
  at?: string;
}

export interface DrillProgress {
  blurb: Text;
  figures: Figure[];
  themes: Figure[];
  misses: Miss[];
  sources: DrillSource[];
  data_files: string[];
}

export interface DrillSource {
  id: string;
  deal: string;
}

export interface Entry {
  text: string;
  at: Slot | null;
  in_columns: boolean;
  piles: SlotView[][];
  used: string[];
  count: Text | null;
  instruction: Text;
  note: Text;
  tone: "plain" | "heed" | "error";
  is_playable: boolean;
  is_full: boolean;
  is_mended: boolean;
  doubt: Doubt | null;
  said: Text;
}

export interface Essay {
  title: Text;
  paragraphs: Text[];
  table?: Text[][];
}

export interface Figure {
  label: Text;
  value: Text;
}

export interface GameData {
  title: Text;
  blurb: Text;
  rule: Text;
  emblem: string[];
  on_home: boolean;
  board: string;
  typing: Text;
  choices: Choice[];
  switches: Switch[];
  variants_apart?: boolean;
  preset_of?: string;
  dealing?: Dealing;
  borrowed?: Phrase;
  credit?: Text;
  id: string;
  teaches: boolean;
  rules: HowToPlay;
  variants: Record<string, Variant>;
}

export interface GameRecord {
  v: 2;
  id: string;
  deal: string;
  cards: string;
  shared: string;
  moves: string;
  began: string;
  played: string;
  ended: string | null;
  watched: number;
  status: "seen" | "playing" | "resigned" | "finished";
  helped: boolean;
  practice: boolean;
  took_help: boolean;
  unseen: number;
  summary: Summary;
  check: number;
}

export interface GameReport {
  title: Text;
  blocks: Block[];
}

export interface GoTo {
  do: "goto";
  moves: string[];
  says?: Text;
  points_at?: string[];
}

export interface Group {
  people: People;
  sets: string[];
  records: GameRecord[];
}

export interface HandPoints {
  hand: Text;
  points: number;
}

export interface Home {
  trouble: Text | null;
  lacking: Lacking[];
  today: string;
  dailies: Record<string, Daily>;
  streak: HomeStreak;
  streak_tomorrow: HomeStreak;
  yesterday: Yesterday | null;
  friends: Line | null;
  sets: Line[];
  unfinished: Unfinished[];
  learn: NextStep;
  shares: SharedText[];
}

export interface HomeStreak {
  days: number;
  longest: number;
  ended: number;
  is_kept: boolean;
}

export interface HowToPlay {
  paragraphs: Text[];
  blocks?: Block[];
  essays?: Essay[];
}

export interface KeyStep {
  do: "look" | "check" | "erase" | "insert" | "suit";
}

export interface Lacking {
  id: string;
  deal: string;
  data_file: string | null;
}

export interface Line {
  text: Text;
  detail: Text;
  link: string;
}

export interface LineEnd {
  name: Text;
  hand: Text;
  points: number;
  short: Text;
  tier: number;
}

export interface Lock {
  places: number[];
  refusal: Text;
}

export interface Miss {
  name: Text;
  link: string;
}

export interface Month {
  trouble: Text | null;
  lacking: Lacking[];
  days: Day[];
  totals: Figure[];
  unplayed: string | null;
}

export interface Move {
  do: "move";
  places: number[];
}

export interface Moves {
  do: "moves";
  moves: string[];
}

export interface NamedSet {
  link: string;
  name: string;
}

export interface NextStep {
  text: Text;
  link: string;
}

export interface Note {
  text: Text;
  tone: "plain" | "good" | "bad" | "proof";
  actions: Action[];
  marks: Record<string, "hint" | "look" | "played" | "guide" | "lit" | "needy" | "partner" | "taken" | "never">;
  again?: Ask;
  asks?: Record<string, Ask>;
  then?: Ask;
}

export interface Numbered {
  kind: "numbered";
  items: Text[];
}

export type OfPart = [name: string, part: number];

export interface Offer {
  id: string;
  text: Phrase;
  figure: number;
  is_done: boolean;
}

export interface Onward {
  label: Text;
  link: string;
  parent: string | null;
}

export interface Open {
  do: "open" | "reveal";
  link: string;
  parent?: string;
  topic?: string | OfPart | Replay;
}

export interface OpenWish {
  attempt: string | null;
  fallback_record: unknown;
  agreed: boolean;
  findings: Summary | null;
  unreadable: Unreadable;
}

export interface Opened {
  reply: Reply;
  others: GameRecord[];
  received: GameRecord | null;
  spoiler: Action | null;
  problem: Text | null;
  trouble: Text | null;
  repaired: boolean;
}

export interface Options {
  guide: boolean;
  switches: string[];
}

export interface Outlook {
  kind: "outlook";
  table: Text[][];
}

export interface Pair {
  cards: CardView[];
  caption: Text;
}

export interface Pairs {
  kind: "pairs";
  pairs: Pair[];
}

export interface Paper {
  goal: Text;
  cards: CardView[];
  board?: Board;
  level?: Text;
  blank_moves?: number;
  blank_grid?: boolean;
}

export interface Paragraph {
  kind: "paragraph";
  text: Text;
}

export interface People {
  nickname: string;
  hidden: string[];
  joined: Record<string, string>;
}

export interface Picked {
  link: string;
  title: Text;
  name: Text;
  rank: number[];
}

export interface PlainCommand {
  do: "undo" | "redo" | "restart" | "resign" | "show-perfect" | "back-to-best" | "refresh";
}

export interface PlayerRow {
  place: number;
  name: Text;
  nickname: string;
  is_own: boolean;
  deals: number;
  points: number;
}

export interface Plot {
  kind: "plot";
  title: Text;
  heights: number[];
  levels: Bar[];
  dots: number[];
  spoken: Text;
}

export interface Precomputed {
  board: Board;
  findings: Summary;
  teaser: Text | null;
}

export interface Preview {
  board: Board;
  said: Text;
}

export interface Print {
  do: "print";
  with_answer: boolean;
}

export interface PuzzleBoard {
  picks: number;
  legal: number[][] | null;
  places: Record<string, number>;
  asks?: Record<string, Ask>;
  locks?: Record<string, Lock>;
  completes?: Record<string, string>;
  previews?: boolean;
  cells: (CardView | null)[];
  lines: LineEnd[];
  score: number;
  hands: HandPoints[];
  highest: number;
  stars: number;
  star_scores: number[];
  swaps: number;
  most_swaps: number | null;
  best: number | null;
  par: number | null;
}

export interface Replay {
  moves: string[];
  is_own: boolean;
  nickname: string;
  number: number;
  is_shortcut: boolean;
}

export interface Replayed {
  records: GameRecord[];
  problem: Text | null;
}

export interface Reply {
  record: GameRecord;
  view: AttemptView;
  said?: Text;
  unrelated?: string[];
  undo?: Move | Moves | GoTo | UndoJump | PlainCommand | Ask;
  advice?: Note;
  step_view?: StepView;
  report?: GameReport;
}

export type Result = [id: string, deal: string, shared: string, began: string, played: string, status: "seen" | "playing" | "resigned" | "finished", helped: boolean, practice: boolean, summary: Summary, unseen: number];

export interface ResultCard {
  headline: Text;
  figures: Figure[];
  offers?: Offer[];
  over?: Text;
  tries?: number;
}

export interface ResultLabel {
  id: string;
  link: string;
  text: Text;
  short: Text;
  stars: number | null;
  done: boolean;
  is_over: boolean;
}

export interface ResultRow {
  place: number;
  name: Text;
  remark: Text | null;
  figures: Text[];
  earned: number | null;
  is_own: boolean;
  replay: Action | null;
}

export interface RivalView {
  label: Phrase;
  figure: Phrase;
  score: number;
}

export interface Route {
  game: string;
  deal: string;
  cards: string;
}

export interface ScoreRow {
  cards: CardView[];
  caption: Text;
  points: number[];
}

export interface ScoreTable {
  kind: "score-table";
  headings: Text[];
  rows: ScoreRow[];
}

export interface Section {
  game: string;
  title: Text;
  leading: Chart[];
  figures: Figure[];
  more: Figure[];
  charts: Chart[];
}

export interface SetRoute {
  link: string;
  name: string | null;
  course: string | null;
  deals: string[];
  problem: Text | null;
}

export interface SetRow {
  link: string;
  title: Text;
  name: Text;
  result: ResultLabel | null;
  friend: Text | null;
  sign?: "lesson" | "plain" | "first-try";
}

export interface SetView {
  title: Text;
  progress: Text;
  rows: SetRow[];
  next: number | null;
  blurb?: Text;
  lead?: Onward;
  standings: string;
  shares: SharedText[];
  lacking: Lacking[];
}

export interface SharedText {
  id: "result" | "deal" | "moves" | "cards" | "today" | "yesterday" | "set" | "results" | "standings";
  label: Text;
  words: Text;
  link: string;
  remark: Text;
}

export interface Sheet {
  game: string;
  name: Text;
  link: string;
  board: Board;
  paper: Paper;
  data_file: string | null;
}

export interface Shell {
  do: "new-game" | "skip-guide" | "share" | "share-result" | "standings" | "open-tab";
}

export interface Side {
  title: Text;
  cards: CardView[];
  marked: number[];
  lines: LineEnd[];
}

export interface Sides {
  kind: "grids" | "line-by-line";
  sides: Side[];
}

export interface SiteData {
  games: GameData[];
  deal_names: DealNames;
  is_past: Text;
  shared_deal: SharedText;
  first_year: number;
  last_year: number;
  last_number: number;
  longest_nickname: number;
  longest_title: number;
  most_deals: number;
  longest_chat: number;
  chat_too_long: Text;
}

export type Slot = [pile: number, depth: number];

export interface SlotView {
  at: Slot;
  label: Text;
  face: string | null;
  word: string | null;
  mark: "wrong" | "odd" | null;
}

export interface Standings {
  title: Text;
  set: string | null;
  players: PlayerRow[];
  deals: DealRow[];
  copy: SharedText;
}

export interface Statistics {
  trouble: Text | null;
  lacking: Lacking[];
  streak: Figure[];
  sections: Section[];
}

export interface StepView {
  topic: string | OfPart | Replay;
  title: Text;
  step: number;
  count: number;
  place: Text;
  plays: boolean;
  pause: number;
  is_long: boolean;
  leads_on: boolean;
  status: Block | null;
  tried: number[][] | null;
  note: Note;
  board: Board;
}

export interface Sum {
  kind: "sum";
  figures: Figure[];
}

export interface Summary {
  score: number;
  seconds?: number;
  dead_end?: number;
  tries?: number;
  sent?: number;
}

export interface Switch {
  id: string;
  label: Text;
  detail: Text;
  helps?: boolean;
}

export interface UndoJump {
  do: "undo-jump";
  undos: number;
}

export interface Unfinished {
  title: Text;
  name: Text;
  deal: string;
  result: ResultLabel;
  remark: Text | null;
  give_up: Confirmation;
}

export interface Unreadable {
  damaged: number;
  newer: number;
}

export interface Variant {
  name: Text | null;
  controls: Control[];
  rules?: HowToPlay;
}

export interface Yesterday {
  title: Text;
  text: Text;
  link: string;
  id: string;
  topic: string | OfPart | Replay;
  is_finished: boolean;
  helps: boolean;
}
