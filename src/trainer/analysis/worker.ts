/** A worker thread. It is sent trials, and answers each with its playouts. */
export { runTrial as default } from "./playout.js";
