// Handles scrolling, arrow-key navigation and multi-cell paste in the table view.

/** @param {import("./driver.js").Driver} driver
 * @param {import("./events.js").AddListener} addListener */
export function listenToTable(driver, addListener) {
  const { root } = driver;
  /** @param {Event} event */
  const getTargetCell = ({ target }) =>
    target instanceof HTMLInputElement && target.matches(".rows [type=text]") ? target : undefined;

  addListener(
    root,
    "scroll",
    ({ target: sheet }) => {
      if (!(sheet instanceof HTMLElement && sheet.matches("[data-scroll]"))) return;
      const { scrollLeft, scrollTop, clientWidth, clientHeight } = sheet;
      // Commit the cell being edited before virtual scrolling removes it from the DOM.
      const field = root.activeElement;
      if (field instanceof HTMLElement && field.dataset.typing && sheet.contains(field)) {
        const [fieldRect, sheetRect] = [field, sheet].map((it) => it.getBoundingClientRect());
        if (
          fieldRect.bottom < sheetRect.top ||
          fieldRect.top > sheetRect.bottom ||
          fieldRect.right < sheetRect.left ||
          fieldRect.left > sheetRect.right
        )
          field.blur();
      }
      if (driver.session.handleTableScroll(scrollLeft, scrollTop, clientWidth, clientHeight))
        driver.update();
    },
    true,
  );
  addListener(root, "keydown", (event) => {
    const cell = getTargetCell(event);
    const rowOffset = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
    if (!cell || !rowOffset || event.isComposing) return;
    event.preventDefault();
    const name = cell.name.replace(/\d+/, (row) => String(Number(row) + rowOffset));
    cell.blur();
    const nextCell = /** @type {HTMLInputElement} */ (
      root.querySelector(`[name="${name}"]`) ?? cell
    );
    nextCell.focus();
    nextCell.select();
  });
  addListener(root, "paste", (event) => {
    const [cell, text] = [getTargetCell(event), event.clipboardData?.getData("text/plain") ?? ""];
    if (!cell || !/[\t\n]/.test(text.trimEnd())) return;
    event.preventDefault();
    delete cell.dataset.typing;
    driver.dispatchAction("revise", cell.name, text);
  });
}
