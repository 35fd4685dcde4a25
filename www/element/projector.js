// Projector mode: the lab fills the screen or, where that is not allowed, the window.

/** @param {import("./driver.js").Driver} driver
 * @param {import("./events.js").AddListener} addListener */
export function listenToProjector(driver, addListener) {
  const { host } = driver.root;
  /** @param {boolean} isEnabled */
  const setProjectorMode = (isEnabled) => {
    host.toggleAttribute("projector", isEnabled);
    if (isEnabled) host.requestFullscreen?.().catch(() => {});
    else if (host.matches(":fullscreen")) document.exitFullscreen();
    driver.repaint();
  };
  addListener(driver.root, "click", ({ target }) => {
    if (target instanceof Element && target.closest(".projector"))
      setProjectorMode(!host.hasAttribute("projector"));
  });
  addListener(driver.root, "keydown", ({ key }) => key === "Escape" && setProjectorMode(false));
  addListener(
    host,
    "fullscreenchange",
    () => host.matches(":fullscreen") || setProjectorMode(false),
  );
}
