/** No class of error means a lack of memory, so it is known by its words. */
const SIGNS = [
  /out of memory|allocation failed|not allocate/i, // Browsers
  /MemoryError/, // Python
  /get_next_output failed with error code 3$/, // xz-decompress
];

/** @param {unknown} error or its message */
export const isOutOfMemory = (error) =>
  SIGNS.some((sign) => sign.test(String(Object(error).message ?? error)));
