export const SCREENS = {
  desktop: { viewport: { width: 1024, height: 640 }, hasTouch: false },
  small: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true },
  phone: { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true },
};
