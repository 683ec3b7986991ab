// What the interface needs from the program that shows it. A host passes these to `start` in app.js.

/**
 * @typedef {object} Host
 * @property {(listener: LinkListener) => Link} connect Starts a new server. It is called again after one has ended.
 * @property {(fileName: string, dataBase64: string) => void} saveFile Hands a file to the user, and never opens it.
 * @property {(listener: (command: Command) => void) => void} [onCommand] Passes on the host's own commands.
 */

/**
 * The way to one server. Messages may be sent as soon as `connect` has returned.
 * @typedef {object} Link
 * @property {(message: string) => void} send Sends one JSON-RPC message.
 */

/**
 * @typedef {object} LinkListener
 * @property {(message: string) => void} received Gets one JSON-RPC message.
 * @property {(reason: string) => void} ended Called once, when the server has ended or could not be started.
 */

/**
 * @typedef {{name: "addExpense"}
 *   | {name: "import", fileName: string, dataBase64: string}
 *   | {name: "show", screen: string}} Command
 */

export {};
