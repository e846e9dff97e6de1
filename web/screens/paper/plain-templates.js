/**
 * lit-html passes each new template through a Trusted Types policy, if the browser has them. Inside
 * `print()`, Chromium refuses to run a policy, so the sheets could not be drawn. The page enforces
 * none, so this hides them. It must load before lit-html does.
 */
Object.defineProperty(window, "trustedTypes", { value: undefined });
