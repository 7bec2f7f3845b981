// Carries a card under the pointer. A press that hardly moves is left to become a click.

const SLACK = 8;

interface Handlers {
  lift?(): void;
  drop(square: string): void;
}

let droppedOn: string | null = null;

/** Whether the card that is now on a square was carried there, so that it need not fly there too. */
export function wasDroppedOn(square: string): boolean {
  return droppedOn === square;
}

export function drag(start: PointerEvent, { lift, drop }: Handlers): void {
  const card = (start.currentTarget as Element).querySelector<HTMLElement>(".card:not(.ghost)");
  droppedOn = null;
  if (!card || start.button !== 0 || !start.isPrimary) return;
  const over = new AbortController();
  let isLifted = false;

  const move = (event: PointerEvent): void => {
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (!isLifted && Math.hypot(x, y) < SLACK) return;
    if (!isLifted) lift?.();
    isLifted = true;
    card.dataset.carried = "";
    card.style.translate = `${x}px ${y}px`;
  };
  const end = (event: PointerEvent): void => {
    over.abort();
    if (!isLifted) return;
    const square = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest<HTMLElement>("[data-square]");
    delete card.dataset.carried;
    card.style.translate = "";
    const swallow = (click: Event): void => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    droppedOn = event.type === "pointerup" ? (square?.dataset.square ?? null) : null;
    if (droppedOn) drop(droppedOn);
    setTimeout(() => (droppedOn = null), 400);
  };
  addEventListener("pointermove", move, { signal: over.signal });
  addEventListener("pointerup", end, { signal: over.signal });
  addEventListener("pointercancel", end, { signal: over.signal });
}
