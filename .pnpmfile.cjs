// The command bundles the solvers, so its published package needs none of them installed. The workspace still
// lists them as dependencies, so that changesets releases the command whenever one of them changes.
module.exports = {
  hooks: {
    beforePacking: (manifest) =>
      manifest.name === "@gridwright/cli" ? { ...manifest, dependencies: undefined } : manifest,
  },
};
