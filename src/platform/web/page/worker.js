import { openWorkshop } from "./workshop.js";

const workshop = openWorkshop((reply) => postMessage(reply));
// A rejected promise would not reach the page, which must hear of it to do the work itself.
workshop.catch(reportError);
addEventListener("message", async ({ data }) => (await workshop)(data));
