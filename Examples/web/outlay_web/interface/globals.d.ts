/** What an element may hold. Strings become text, and `null` and `false` nothing. */
type Child = Node | string | null | undefined | false | Child[];

/** Makes a screen. The signal is aborted when the user leaves it, which closes its views. */
type ScreenFunction = (signal: AbortSignal, params: URLSearchParams) => HTMLElement;

/** A write with its params, checked against the method's. */
type Operation = { [M in keyof Outlay.Params]: { method: M; params: Outlay.Params[M] } }[keyof Outlay.Params];
