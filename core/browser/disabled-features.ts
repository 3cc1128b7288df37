/** Even a headless Chromium starts a process that draws each window's address bar, and a spare one for its next page. */
const UNUSED_PROCESSES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];

/** Chromium heeds only the last such flag, so this one repeats Playwright's. A test fails when that gains a feature. */
const DISABLED_BY_PLAYWRIGHT = `AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  msEdgeUpdateLaunchServicesPreferredVersion msForceBrowserSignIn NetworkTimeServiceQuerying OptimizationHints
  PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin
  ThirdPartyStoragePartitioning`.split(/\s+/);

export const DISABLE_FEATURES_FLAG = `--disable-features=${[...DISABLED_BY_PLAYWRIGHT, ...UNUSED_PROCESSES].join(',')}`;
