// The sandbox's worker for Java.

import { javaRecorder } from "../recorder/java/recorder.js";
import { serve } from "./serve.js";
import { unpack } from "./unpack.js";

serve(async (files) => {
  const names = ["compiler", "stubs", "library", "parser", "grammar"];
  const [compiler, stubs, library, parser, grammar] = await Promise.all(names.map((name) => unpack(files, `java-${name}`)));
  return javaRecorder({ compiler, stubs, library, parser, grammar }, recorderSources);
});
