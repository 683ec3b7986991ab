// What a webview has beyond TypeScript's own description of a browser.

interface WebviewApi {
  postMessage(message: import("./messages").FromPage): void;
  getState(): { route: string } | undefined;
  setState(state: { route: string }): void;
}

declare function acquireVsCodeApi(): WebviewApi;

interface Window {
  readonly navigation?: EventTarget;
}
