/** Browsers that put games at risk. No feature shows that, so their names must. */

const { userAgent, maxTouchPoints } = navigator;

/** An iPad says that it is a Mac. All browsers there have Safari's rules for storage. */
export const isOnIos =
  /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);

export const isInstalled =
  Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

/** Android marks a browser inside an app with "wv". On iOS it names its app, or leaves out Safari. */
export const isInsideApp =
  !isInstalled &&
  (/; wv\)|FBAN|FB_IAB|Instagram|\bLine\/|MicroMessenger|Snapchat|GSA\//.test(userAgent) ||
    (isOnIos && !/Safari\//.test(userAgent)));
