// Makes a double click count once, in every view. Otherwise its second click would undo the first, be scored as a
// move, or hit whatever has taken the control's place. It is not in Go, since every press would then wake Go four times.

/** Repeatable controls take every click, since people press them again and again on purpose. */
const repeatable = "button.icon, [data-repeats]";

// A browser counts a mouse's clicks but not a finger's taps, so a double tap is recognised by its time and place.
const doubleTapMilliseconds = 300;
const samePlacePixels = 16;

/** @type {PointerEvent | undefined} */
let pressed;
/** @type {PointerEvent | undefined} */
let lastTap;
/** Whether the press under way is the second of a pair. */
let isSecondPress = false;
/** The name of the repeatable control that was last clicked. */
let lastControl = "";

/** @type {(event: MouseEvent, other?: MouseEvent) => boolean} */
const isNear = (event, other) =>
  other !== undefined && Math.hypot(event.clientX - other.clientX, event.clientY - other.clientY) < samePlacePixels;

/** @type {(event: MouseEvent) => boolean} */
const isSecondClick = ({ detail }) => detail > 0 && detail % 2 === 0;

/** @type {(event: Event, selector: string) => Element | null} */
const around = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @param {PointerEvent} event */
function notePress(event) {
  pressed = event;
  const isSoon = lastTap !== undefined && event.timeStamp - lastTap.timeStamp < doubleTapMilliseconds;
  isSecondPress = event.pointerType === "touch" && isSoon && isNear(event, lastTap);
}

/** @param {MouseEvent} event */
function noteClickCount(event) {
  isSecondPress ||= isSecondClick(event);
}

/**
 * Cancels a second tap but not a drag, since a drag may well start right after a click.
 * @param {PointerEvent} event
 */
function dropSecondTapOnBoard(event) {
  const isTap = isNear(event, pressed);
  const board = around(event, ".playable");
  lastTap = isTap && !isSecondPress ? event : undefined;
  if (isTap && isSecondPress && board) {
    event.stopPropagation();
    board.dispatchEvent(new Event("pointercancel"));
  }
}

/** @param {MouseEvent} event */
function dropSecondClick(event) {
  const control = around(event, repeatable);
  const name = control ? `${control.getAttribute("aria-label")}${control.textContent}` : "";
  const isRepeated = name !== "" && name === lastControl;
  const isByKey = event.detail === 0;
  lastControl = name;
  if ((isSecondPress || isSecondClick(event)) && !isRepeated && !isByKey) {
    event.preventDefault();
    event.stopPropagation();
  }
}

addEventListener("pointerdown", notePress, true);
addEventListener("mousedown", noteClickCount, true);
addEventListener("pointerup", dropSecondTapOnBoard, true);
addEventListener("click", dropSecondClick, true);
