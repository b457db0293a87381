// The sandbox's worker for JavaScript.

import { run } from "../recorder/recorder.js";
import { noteRejection } from "../recorder/surroundings.js";
import { limitLargeAllocations } from "./memory.js";
import { serve } from "./serve.js";

serve(() => {
  self.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    noteRejection(event.reason);
  });
  const restartCount = limitLargeAllocations();
  return (request) => {
    restartCount();
    return run(request);
  };
});
