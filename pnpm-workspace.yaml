packages:
  - apps/*
  - packages/*
  - tooling
engineStrict: true
updateNotifier: false
ignoredBuiltDependencies:
  - esbuild
