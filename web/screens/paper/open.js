/** @param {unknown} set */
export const openPrinting = (set) => set;
