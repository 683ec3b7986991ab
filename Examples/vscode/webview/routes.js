// Makes the interface's routes work in a webview as they do in a browser's tab.

/** VS Code cancels every click on a link, in a listener on the window. This one runs just before it. */
export function followLinks() {
  document.addEventListener("click", (event) => {
    const route = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    if (route && route.startsWith("#") && !event.defaultPrevented) location.hash = route;
  });
}

/**
 * Goes back to the route that was shown before the window was reloaded.
 * @param {WebviewApi} editor
 */
export function keepRoute(editor) {
  const saved = editor.getState();
  if (saved) history.replaceState(null, "", saved.route);
  const save = () => editor.setState({ route: location.hash });
  window.addEventListener("hashchange", save);
  // Where a browser has it, this also tells of history.replaceState.
  window.navigation?.addEventListener("currententrychange", save);
}
