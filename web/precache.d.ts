/** Defined by the build. Each file has a hash, so that one bad file fails the whole update. */
declare const PRECACHE: { url: string; integrity: string }[];
declare const VERSION: string;
