// The webview's document, and what it may load.
"use strict";

const vscode = require("vscode");

/** @param {vscode.Uri} extensionUri */
function resourceRoots(extensionUri) {
  return ["interface", "webview"].map((folder) => vscode.Uri.joinPath(extensionUri, folder));
}

/**
 * @param {vscode.Webview} webview
 * @param {vscode.Uri} extensionUri
 */
function pageHtml(webview, extensionUri) {
  // An address comes out percent-encoded, so it needs no escaping in an attribute.
  const address = (/** @type {string} */ path) => webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, path));
  const policy = [
    "default-src 'none'",
    `script-src ${webview.cspSource}`,
    `style-src ${webview.cspSource}`,
    `img-src ${webview.cspSource} blob:`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    "trusted-types 'none'",
  ];
  return `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Outlay</title>
        <link rel="stylesheet" href="${address("interface/styles/index.css")}">
        <link rel="stylesheet" href="${address("webview/theme.css")}">
        <script type="module" src="${address("webview/main.js")}"></script>
      </head>
      <body></body>
    </html>`;
}

module.exports = { pageHtml, resourceRoots };
