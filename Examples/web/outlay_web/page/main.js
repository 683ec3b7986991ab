import { start } from "../interface/app.js";
import { connect } from "./connect.js";
import { saveFile } from "./save-file.js";

start({ connect, saveFile });
