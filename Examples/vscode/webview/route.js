// Goes back to the route that was shown before the window was reloaded, since a webview always starts at a new address.

import { editor } from "./editor.js";

const saved = editor.getState();
if (saved) history.replaceState(null, "", saved.route);

// No older event tells of history.pushState. In a browser without this one, a reload shows the first screen.
window.navigation?.addEventListener("currententrychange", () => editor.setState({ route: location.hash }));
