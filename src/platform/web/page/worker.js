import { openJobs } from "./jobs.js";

const jobs = openJobs((reply) => postMessage(reply));
// A rejected promise would not reach the page, which must hear of it to do the work itself.
jobs.catch(reportError);
addEventListener("message", async ({ data }) => (await jobs)(data));
