/** Whether the site is inside another's page, and what that page lets it do. */

export const isFramed = top !== self;

/**
 * Only Chromium tells. Elsewhere the feature is tried, and may be refused.
 *
 * @param {"clipboard-write" | "screen-wake-lock" | "web-share"} feature
 * @returns {boolean}
 */
export const isAllowed = (feature) =>
  !isFramed || (Reflect.get(document, "featurePolicy")?.allowsFeature(feature) ?? true);
