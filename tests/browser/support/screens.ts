/** Browser context options, for `test.use(PHONE)`. */
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const WIDE_DESKTOP = { viewport: { width: 1920, height: 1080 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
