/** A worker thread. It is sent trials, and answers each with its playouts. */
import { serve } from "../../sim/serve.js";
import { runTrial } from "./playout.js";

await serve(runTrial);
