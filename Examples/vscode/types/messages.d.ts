// What host/panel.js and webview/main.js say to each other. A link is the life of one server.

import { Command } from "../interface/host.js";

export type FromPage =
  | { type: "connect"; linkId: string }
  | { type: "send"; text: string }
  | { type: "takeCommands" }
  | { type: "saveFile"; fileName: string; dataBase64: string };

export type ToPage =
  | { type: "received"; linkId: string; text: string }
  | { type: "ended"; linkId: string; reason: string }
  | { type: "commandsAreWaiting" }
  | { type: "commands"; commands: Command[] };
