// Runs the module that the page sends. It tells the page when that starts, and if it ends.

self.onmessage = async ({ data: module, ports: [nqueensPort] }) => {
  const go = new Go();
  const instance = new WebAssembly.Instance(module, go.importObject);
  Object.assign(self, { nqueensPort });
  self.postMessage("started");
  await go.run(instance).catch(console.error);
  self.postMessage("ended");
};
